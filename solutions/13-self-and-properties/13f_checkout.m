// Fix. This file is always compiled under ARC. The bank takes a while to answer
// a payment. The checkout screen then stores the receipt, and offers one
// refund. It has three bug reports:
//
// - Customers who close the screen before the bank answers get no receipt.
// - Customers who choose another item meanwhile get a receipt for that one.
// - After a payment the screen is never freed, unless there is also a refund.
//
// To close a screen, the display only releases it. It must then be freed at
// once, even if the bank has not answered. The screen may be the only owner of
// its wallet. It is never given another wallet while it waits for the bank.
//
// A screen may be closed while one of its blocks is running. That block must
// still store the receipt or make the refund, and may do its steps in any
// order. No tap or answer comes meanwhile. Only the display calls `onTap`, and
// never once the screen is closed.

#import "shop.h"

@interface Checkout : View
@property(nonatomic, copy) NSString *item;
@property(nonatomic, strong) Wallet *wallet;
- (void)pay;
@end

@implementation Checkout

// The receipt needs the wallet and the item, and not the screen, so the block
// captures those two. The screen owns the inner block, which therefore must not
// capture strongSelf.
- (void)pay {
  Wallet *wallet = self.wallet;
  NSString *item = self.item;
  __weak typeof(self) weakSelf = self;
  [Bank chargeFor:item
       completion:^(int receipt) {
         [wallet addReceipt:receipt forItem:item];
         typeof(self) strongSelf = weakSelf;
         [strongSelf show:@"Paid. Tap for a refund."];
         strongSelf.onTap = ^{
           [Bank refund:receipt];
           [weakSelf show:@"Refunded."];
           weakSelf.onTap = nil;
         };
       }];
}

@end
