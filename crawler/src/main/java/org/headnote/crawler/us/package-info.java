/** The United States' open and official sources. */
@NullMarked
package org.headnote.crawler.us;

import org.jspecify.annotations.NullMarked;
