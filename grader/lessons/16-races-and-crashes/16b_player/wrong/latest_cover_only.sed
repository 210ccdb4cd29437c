# A second stop cancels the cover of the first.
# fails: stops its sound when it is released
s/^  BOOL _isPlaying;/&\n  int _stops;/
s/^  @weakify(self);/&\n  int stop = ++_stops;/
s/^    if (self)$/    if (self \&\& self->_stops == stop)/
