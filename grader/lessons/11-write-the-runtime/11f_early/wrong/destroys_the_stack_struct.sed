# fails: keeps the other rules of a __block variable
s/byref_destroy(variable)/byref_destroy((void *)value)/
