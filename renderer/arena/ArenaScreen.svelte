<main><h1>ArenaScreen</h1></main>
