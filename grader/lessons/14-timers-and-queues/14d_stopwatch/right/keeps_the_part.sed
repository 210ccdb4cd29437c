s/^@property(nonatomic) NSInteger seconds;/&\n@property(nonatomic) double left;/
s/^ *}\];/&\n  _timer.fireDate = [NSDate dateWithTimeIntervalSinceNow:_left ?: 1];/
s/^- (void)stop {/&\n  if (_timer)\n    _left = MAX(_timer.fireDate.timeIntervalSinceNow, 0);/
