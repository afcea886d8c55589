/** New Zealand's official sources. */
@NullMarked
package org.headnote.crawler.nz;

import org.jspecify.annotations.NullMarked;
