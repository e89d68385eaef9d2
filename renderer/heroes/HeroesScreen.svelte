<main><h1>HeroesScreen</h1></main>
