s/^#import "shop.h"/&\n#import <objc\/runtime.h>/
/^- (void)readAll/,/^}/s/\[super redraw\];/IMP plain = class_getMethodImplementation(View.class, @selector(redraw));\
  ((void (*)(id, SEL))plain)(self, @selector(redraw));/
