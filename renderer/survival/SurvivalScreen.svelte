<main><h1>SurvivalScreen</h1></main>
