# Only an ivar keeps the error alive, so it is freed with the importer.
# fails: gives its caller the error of a write
s/^@implementation Importer/& {\n  NSError *_lastError;\n}/
s/write_row(row, &failure);/write_row(row, error);\n        if (!succeeded \&\& error)\n          self->_lastError = *error;/
/^- (BOOL)write:.*{/,$s/\*error = failure;/(void)failure;/
