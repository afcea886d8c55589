/** Sources of originals: files, folders and bulk exports. */
@NullMarked
package org.headnote.crawler;

import org.jspecify.annotations.NullMarked;
