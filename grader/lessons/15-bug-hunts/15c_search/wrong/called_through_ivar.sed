# The handler sets itself to nil, and so is freed while it runs.
# fails: keeps its promises all together
# says: in a strong local variable
s/self\.onResults(results)/_onResults(results)/
