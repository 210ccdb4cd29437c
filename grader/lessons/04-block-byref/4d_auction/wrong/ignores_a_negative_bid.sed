# fails: announces the best bid so far
s/if (amount > /if (amount > 0 \&\& amount > /
