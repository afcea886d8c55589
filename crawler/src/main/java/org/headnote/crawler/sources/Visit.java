package org.headnote.crawler.sources;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import org.headnote.crawler.Source;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Web;

/** One run of one source, as the source sees it. */
public interface Visit {
    Web web();

    Selection selection();

    /** How far back to go when there is no position. */
    LocalDate since();

    /** Where the last run got to with this selection. */
    <T> Optional<T> position(Class<T> type);

    /** Records a position, once everything given so far is safely handed on. The next run starts from it. */
    void advance(Object position);

    /** Fetches a listed document, unless it is held with that stamp. If it alone fails, it is tried again at each later run. */
    void offer(Listing listing) throws IOException;

    /** Takes the documents of a bulk file directly. */
    Source.Sink sink();

    /** Whether a file or other unit of work was {@link #finished} with this stamp, under this selection. */
    boolean isFinished(String unit, String stamp);

    void finished(String unit, String stamp);

    /** A listing page or feed, or empty if the server says that it is as it was at the end of the last good run. */
    Optional<Reply> ifChanged(Request request) throws IOException;

    /** Says how much is about to be downloaded; -1 if that cannot be known. It must come before any large download. */
    void announce(String what, long bytes) throws IOException;

    /** A folder for this source's downloads, which outlasts a run that breaks. */
    Path folder() throws IOException;

    /** The publisher says that it has withdrawn the original with this name. */
    void withdrawn(String name);

    /** The publisher says that it withholds this document, whether or not it was ever fetched. */
    void withheld(Listing listing);

    /** Whether the original with this name is hidden, or waits to be. */
    boolean isWithdrawn(String name);

    /** The names in a listing that is whole: not filtered, rolling or cut short. Those gone since the last such listing are withdrawn. */
    void listedInFull(Set<String> names);
}
