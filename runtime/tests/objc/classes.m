// Its class and category extend one in another file, which may load later.

#import "witness.h"

#import <objc/runtime.h>

@interface Heir : Witness
@property double fortune;
@end

static int loads, initialisations;

@implementation Heir
+ (void)load {
  loads++;
}
+ (void)initialize {
  initialisations++;
}
- (void)speak {
  record("heir");
  [super speak];
}
- (void)dealloc {
  record("~heir");
}
@end

@interface Witness (Loud)
- (NSString *)shout;
@end
@implementation Witness (Loud)
- (NSString *)shout {
  return self.name.uppercaseString;
}
@end

@interface Relay : NSObject
@property(weak) id target;
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector {
  return _target;
}
@end

POOLED_TEST(a_subclass_inherits_ivars_methods_and_protocols) {
  CHECK(loads == 1 && initialisations == 0);
  Heir *heir = [[Heir alloc] initWithName:@"ada"];
  heir.fortune = 2.5;
  heir.age = 36;
  heir.range = NSMakeRange(3, 4);
  [heir speak];
  CHECK(heir.fortune == 2.5 && heir.age == 36 && heir.range.length == 4);
  CHECK(reads([heir shout], "ADA") && initialisations == 1);
  CHECK([heir isKindOfClass:Witness.class] &&
        ![heir isMemberOfClass:Witness.class]);
  CHECK([heir conformsToProtocol:@protocol(Named)]);
  CHECK(![heir conformsToProtocol:@protocol(NSCopying)]);
  CHECK([heir respondsToSelector:@selector(shout)] &&
        ![heir respondsToSelector:@selector(count)]);
  heir = nil;
  CHECK(happened("heir ada ~heir ~ada"));
}

POOLED_TEST(a_message_to_nil_gives_zero) {
  Heir *nobody = nil;
  CHECK(!nobody.name && !nobody.age && !nobody.fortune && !nobody.range.length);
}

POOLED_TEST(each_property_owns_as_it_is_declared) {
  Witness *owner = WITNESS("owner");
  NSMutableString *name = [@"before" mutableCopy];
  @autoreleasepool {
    Witness *strong = WITNESS("strong"), *weak = WITNESS("weak");
    owner.friend = strong;
    owner.acquaintance = owner.stranger = weak;
    owner.name = name;
    CHECK(owner.acquaintance == weak);
  }
  [name setString:@"after"];
  CHECK(happened("~weak") && !owner.acquaintance);
  owner = nil;
  CHECK(happened("~before ~strong"));
}

POOLED_TEST(blocks_take_messages_and_have_apples_names) {
  int captured = 1;
  CHECK(reads([^{
              } class],
              "__NSGlobalBlock__"));
  CHECK(reads([^{
                (void)captured;
              } class],
              "__NSStackBlock__"));
  id copy = [^{
    (void)captured;
  } copy];
  CHECK(reads([copy class], "__NSMallocBlock__"));
  CHECK(reads([copy superclass], "NSBlock"));
}

POOLED_TEST(an_unknown_message_can_be_forwarded) {
  Witness *target = WITNESS("target");
  Relay *relay = [Relay new];
  relay.target = target;
  [(id)relay speak];
  CHECK(happened("target"));
}

POOLED_TEST(an_associated_object_dies_with_its_owner) {
  static char key;
  @autoreleasepool {
    Witness *owner = WITNESS("owner");
    objc_setAssociatedObject(owner, &key, WITNESS("value"),
                             OBJC_ASSOCIATION_RETAIN);
    CHECK(reads([objc_getAssociatedObject(owner, &key) name], "value"));
  }
  CHECK(happened("~owner ~value"));
}

POOLED_TEST(a_block_can_be_a_method) {
  double bonus = 0.25;
  IMP function =
      imp_implementationWithBlock(^(Heir *heir, int a, double b, long c, long d,
                                    long e, long f, long g, long h) {
        return heir.fortune + bonus + b + (double)(a + c + d + e + f + g + h);
      });
  SEL selector = sel_registerName("sum::::::::");
  CHECK(class_addMethod(Heir.class, selector, function, "d@:"));
  CHECK(!class_addMethod(Heir.class, selector, function, "d@:"));
  Heir *heir = [[Heir alloc] initWithName:@"ada"];
  heir.fortune = 1000;
  typedef double Sum(id, SEL, int, double, long, long, long, long, long, long);
  Sum *sum = (Sum *)[heir methodForSelector:selector];
  CHECK(sum(heir, selector, 1, 0.5, 2, 4, 8, 16, 32, 64) == 1127.75);
  CHECK(imp_removeBlock(function) && !imp_removeBlock(function));
}

POOLED_TEST(exchanged_methods_take_effect_at_once) {
  Witness *witness = WITNESS("ada");
  for (int turn = 0; turn < 2; turn++) {
    method_exchangeImplementations(
        class_getInstanceMethod(Witness.class, @selector(shout)),
        class_getInstanceMethod(Witness.class, @selector(description)));
    CHECK([[witness shout] hasPrefix:turn ? @"ADA" : @"<Witness"]);
  }
}

POOLED_TEST(a_null_association_key_is_a_key_like_any_other) {
  static char key;
  Witness *owner = WITNESS("owner");
  objc_setAssociatedObject(owner, &key, @"named", OBJC_ASSOCIATION_COPY);
  CHECK(!objc_getAssociatedObject(owner, NULL));
  objc_setAssociatedObject(owner, NULL, @"null", OBJC_ASSOCIATION_COPY);
  CHECK(reads(objc_getAssociatedObject(owner, &key), "named"));
  CHECK(reads(objc_getAssociatedObject(owner, NULL), "null"));
}

@interface Small : NSObject
@property int first;
@end
@implementation Small
@end

@interface Packed : Small
@property int second;
@end
@implementation Packed
@end

POOLED_TEST(instance_sizes_are_apples) {
  CHECK(class_getInstanceSize(NSObject.class) == 8);
  CHECK(class_getInstanceSize(Small.class) == 16);
  CHECK(class_getInstanceSize(Packed.class) == 16);
}

POOLED_TEST(a_protocol_is_an_object) {
  NSArray *protocols = @[ @protocol(Named), @protocol(NSCopying) ];
  CHECK([protocols indexOfObject:@protocol(NSCopying)] == 1);
  CHECK(reads(NSStringFromProtocol(protocols[0]), "Named"));
  CHECK([[protocols[0] description] hasPrefix:@"<Protocol: 0x"]);
}

POOLED_TEST(a_try_that_throws_nothing_runs_its_finally) {
  for (int turn = 0; turn < 2; turn++)
    @try {
      if (turn)
        break;
      record("try");
    } @catch (NSException *exception) {
      record("catch");
    } @finally {
      record("finally");
    }
  CHECK(happened("try finally finally"));
}
