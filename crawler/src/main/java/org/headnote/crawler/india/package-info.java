/** India's open and official sources. */
@NullMarked
package org.headnote.crawler.india;

import org.jspecify.annotations.NullMarked;
