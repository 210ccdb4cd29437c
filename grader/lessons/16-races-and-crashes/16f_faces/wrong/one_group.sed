# A scan that has been counted waits for a later one.
# fails: reports each scan once, when it has ended
s/^@implementation Scanner/& {\n  dispatch_group_t _group;\n}/
s/group = dispatch_group_create()/group = _group = _group ?: dispatch_group_create()/
