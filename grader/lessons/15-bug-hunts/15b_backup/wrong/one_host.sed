# A mirror that is the server's own block gets no attempts.
# fails: keeps its promises all together
# says: is the same block as its `server`
s/if (!mirror)/if (!mirror || mirror == server)/
