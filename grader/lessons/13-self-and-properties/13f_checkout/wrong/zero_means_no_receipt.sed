# fails: offers one refund, and is freed after it was paid
s/^ *\[Bank refund:receipt\];/           if (!receipt)\n             return;\n&/
