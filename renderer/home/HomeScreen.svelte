<main><h1>HomeScreen</h1></main>
