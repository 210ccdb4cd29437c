# Only the latest request may fail, although an earlier one can be for the present text.
# fails: mends report 1, the soup
s/^@property(nonatomic, copy) NSString \*query;/&\n@property(nonatomic) NSUInteger requests;/
s/^  self\.service(query/  NSUInteger request = ++self.requests;\n&/
s/else if (\[strongSelf isShowing:query\]/& \&\& strongSelf.requests == request/
