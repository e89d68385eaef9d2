<main><h1>HistoryWindow</h1></main>
