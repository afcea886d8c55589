/** Runs a source: its position, its lease, its retries and its withdrawals. */
@NullMarked
package org.headnote.crawler.crawl;

import org.jspecify.annotations.NullMarked;
