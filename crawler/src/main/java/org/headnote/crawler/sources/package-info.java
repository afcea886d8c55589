/** What a source of documents must provide, and what a crawl or a live call gives it to work with. */
@NullMarked
package org.headnote.crawler.sources;

import org.jspecify.annotations.NullMarked;
