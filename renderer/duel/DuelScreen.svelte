<main><h1>DuelScreen</h1></main>
