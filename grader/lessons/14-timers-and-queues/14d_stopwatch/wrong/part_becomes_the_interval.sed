# What is left of a second becomes the interval of every later count.
# fails: starts and stops as its comments say
s/^@property(nonatomic) NSInteger seconds;/&\n@property(nonatomic) double left;/
s/WithTimeInterval:1/WithTimeInterval:_left ?: 1/
s/^- (void)stop {/&\n  if (_timer)\n    _left = _timer.fireDate.timeIntervalSinceNow;/
