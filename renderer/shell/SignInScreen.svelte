<main><h1>SignInScreen</h1></main>
