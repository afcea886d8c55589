package org.headnote.research;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** A page of documents in the manner of IndiaKanoon's results. The {@code subject} is the document whose citations they are, if any. */
public record IndianList(
        @Nullable Identification subject,
        Gaps coverage,
        List<Entry> entries,
        @Nullable String nextCursor,
        Provenance provenance)
        implements Sourced<IndianList> {
    /** The counts are of held documents, and are null for one that is not held. The {@code provision} is an Act's best section. */
    public record Entry(
            Authority document,
            Excerpt excerpt,
            @Nullable String provision,
            @Nullable Treatment treatment,
            @Nullable Integer cites,
            @Nullable Integer citedBy) {
        static Entry of(
                Authority document,
                Excerpt excerpt,
                @Nullable String provision,
                @Nullable Treatment treatment,
                Corpus corpus) {
            var resolver = new Resolver(corpus);
            if (!document.held()) {
                return new Entry(document, excerpt, provision, treatment, null, null);
            }
            Resolution resolution =
                    resolver.resolve(Reference.of(IndianIds.handle(IndianIds.of(document), corpus), corpus));
            return new Entry(
                    document,
                    excerpt,
                    provision,
                    treatment,
                    resolution instanceof Resolution.Held found
                            ? corpus.graph().citedIn(found.held().head()).size()
                            : null,
                    resolver.linked(resolution).citedBy());
        }
    }

    @Override
    public IndianList with(Provenance fuller) {
        return new IndianList(subject, coverage, entries, nextCursor, fuller);
    }

    @Override
    public List<Authority> shown() {
        return Stream.concat(
                        Optional.ofNullable(subject).map(Identification::authority).stream(),
                        entries.stream().map(Entry::document))
                .toList();
    }
}
