<main><h1>RulebookScreen</h1></main>
