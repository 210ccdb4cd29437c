# fails: mends report 1, the soup
# says: "PEA"
s/known\[query\]/known[query.lowercaseString]/
