/** The one HTTP client, and the manners that it keeps. */
@NullMarked
package org.headnote.crawler.web;

import org.jspecify.annotations.NullMarked;
