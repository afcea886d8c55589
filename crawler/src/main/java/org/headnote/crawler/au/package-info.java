/** Australia's open and official sources. */
@NullMarked
package org.headnote.crawler.au;

import org.jspecify.annotations.NullMarked;
