Buyer's licence for {{name}}

Copyright (c) The Playloft authors. This licence is granted to the person or company that bought this source code. It is worldwide, non-exclusive and does not expire.

You may:

1. Change the game, its name, its art and its levels in any way.
2. Publish the built game, changed or not, on any number of sites and in any number of apps, free, with ads or for a price. No royalty or credit is due.
3. Share the source with the staff and contractors who work on it for you, under these terms.

You may not:

1. Sell, publish or give away the source code, changed or not, or offer it as a template or a kit.
2. Claim exclusive rights to the game as it came, or stop other buyers from publishing it.

The licence ends if the purchase is refunded or charged back.

It covers everything in this project but src/engine, which is under the MIT License in that folder, and the packages that npm installs, which have their own licences.

The software is provided "as is", without warranty of any kind. The seller is not liable for more than the price paid, except where the law does not allow that limit.
