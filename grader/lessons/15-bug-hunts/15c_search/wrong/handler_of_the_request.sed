# The results go to the handler that the screen had when it asked.
# fails: mends report 3, the crash in the tunnel
# says: is given handlers #2
s/^  self.service(query, /  ResultsHandler handler = self.onResults;\n&/
s/^      \[strongSelf receive:results forQuery:query\];/      strongSelf.known[query] = results;\n      if (handler \&\& [strongSelf isShowing:query])\n        handler(results);/
