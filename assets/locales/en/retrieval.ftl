## Retrieval

retrieval-search-hint = search
retrieval-search-help = Search for a query by its id; Tab completes
retrieval-step-hint = query
retrieval-step-help = Previous or next query
retrieval-listed = listed match
retrieval-missed-match = missed match
