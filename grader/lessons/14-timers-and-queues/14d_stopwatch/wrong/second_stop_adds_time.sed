# A second stop adds time for which it was not running to the part that is kept.
# fails: starts and stops as its comments say
s/^@property(nonatomic) NSInteger seconds;/&\n@property(nonatomic) double part, since;/
s/^ *}\];/&\n  _since = CFAbsoluteTimeGetCurrent();\n  _timer.fireDate = [NSDate dateWithTimeIntervalSinceNow:1 - _part];/
s/^- (void)stop {/&\n  if (_since)\n    _part += CFAbsoluteTimeGetCurrent() - _since;\n  _part -= (long)_part;/
