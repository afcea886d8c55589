/** jade.io, asked through its web application's GWT-RPC calls for a permitted user with their own login. */
@NullMarked
package org.headnote.crawler.jade;

import org.jspecify.annotations.NullMarked;
