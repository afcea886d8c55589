package org.headnote.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Readers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Document;
import org.headnote.store.LocalStore;
import org.jspecify.annotations.Nullable;

/** Puts live questions straight to one source. */
record Errand(Headnote headnote, String source) {
    static Citation citation(String text) {
        return CitationFinder.parse(text, null).getFirst().citations().getFirst();
    }

    static Wanted at(String citation) {
        return new Wanted.Case(citation(citation));
    }

    static Wanted url(String url) {
        return new Wanted.Address(URI.create(url));
    }

    static Wanted law(String provision, @Nullable LocalDate asAt) {
        return new Wanted.Law(
                (Provision) Reading.of(provision, null).authorities().getFirst(), asAt);
    }

    static Document read(Asked.Offer offer) {
        assertThat(offer.documents()).hasSize(1);
        Found found = offer.documents().getFirst();
        return Readers.read(found.format(), found.content(), found.origin().file(), Transcriber.BLANK);
    }

    Asked publisher() {
        return (Asked) Publishers.named(source).orElseThrow();
    }

    Asked.Offer ask(Wanted wanted) throws IOException {
        assertThat(publisher().covers(wanted)).isTrue();
        try (LocalStore store = LocalStore.open(Path.of(headnote.settings().get("HEADNOTE_DATA")))) {
            var terms = new Terms(
                    publisher().site(),
                    name -> Optional.ofNullable(headnote.settings().get(name)));
            return publisher()
                    .ask(wanted, Web.live(terms, store.records(), Instant.now().plusSeconds(15)));
        }
    }

    Trouble trouble(Wanted wanted) {
        return requireNonNull(
                org.assertj.core.api.Assertions.catchThrowableOfType(Trouble.class, () -> ask(wanted)), "it answered");
    }
}
