# A block that taps the button again is not called for that tap.
# fails: keeps, replaces and calls its block
s/^  Action _onTap;/  Action _onTap, _current;/
s/^  if (running)$/  Action outer = _current;\n  _current = running;\n  if (running \&\& running != outer)/
s/^  \[running release\];/  _current = outer;\n&/
