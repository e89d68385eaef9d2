<main><h1>SettingsScreen</h1></main>
