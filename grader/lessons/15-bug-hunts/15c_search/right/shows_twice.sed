# Remembered results are shown at once, and again after the pause.
s/^    \[self.debouncer poke\];/&\n    if (self.known[text])\n      [self show:self.known[text]];/
