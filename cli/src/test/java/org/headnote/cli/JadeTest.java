package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.headnote.citations.Jurisdiction;
import org.headnote.cli.JadeReply.Decision;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.Found;
import org.headnote.crawler.jade.Jade;
import org.headnote.crawler.sources.Asked.Lead;
import org.headnote.crawler.sources.Asked.Offer;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.Readers;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JadeTest extends AtJade {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[2011] HCA 40",
                "(2011) 244 CLR 9",
                "https://jade.io/article/912625?at.hl=ferry",
                "https://jade.io/j/?a=outline&id=912625",
                "https://jade.io/search/%5B2011%5D%20HCA%2040"
            })
    void fetchesAJudgment(String asked) throws Trouble {
        Found found = ask(at(asked)).documents().getFirst();
        Document read = Readers.opening(found.format(), found.content(), "");
        assertThat(found.name()).isEqualTo("jade:912625");
        assertThat(read.particulars().title()).isEqualTo("Harlow v Quill");
        assertThat(read.particulars().citations().getFirst().text()).isEqualTo("[2011] HCA 40");
        assertThat(read.text()).contains("a ferry that was late");
        assertThat(site.calls(RPC).getLast().body()).contains("|Dezx|");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Harlow v Quill [2011] HCA 41", "Marsh v Tern", "Harlow v Quill (No 2)", "Please sign in"})
    void refusesTextThatIsNotTheCase(String caption) {
        replies.put("avd2Request", judgment(caption));
        assertThatThrownBy(() -> ask(at("[2011] HCA 40")))
                .isInstanceOf(Trouble.class)
                .hasMessageContaining("does not show itself to be [2011] HCA 40");
    }

    @Test
    void knowsAJudgmentThatPrintsNoCitationByItsPartiesCourtAndYear() throws Trouble {
        replies.put("avd2Request", judgment("Harlow v Quill"));
        assertThat(ask(at("[2011] HCA 40")).documents()).hasSize(1);
    }

    @Test
    void fetchesNoNeighbourOfACitationThatItLacks() throws Trouble {
        assertThat(ask(at("[2011] HCA 4"))).isEqualTo(Offer.NOTHING);
        Offer misprint = ask(at("(2011) 244 CLR 90"));
        assertThat(misprint.documents()).isEmpty();
        assertThat(misprint.leads().getFirst().snippet()).contains("misprint");
        assertThat(site.calls(RPC)).hasSize(2);
    }

    @Test
    void keepsEachNameWithItsOwnCitationAndArticle() throws Trouble {
        for (int seed = 0; seed < 40; seed++) {
            var random = new Random(seed);
            List<Decision> decisions = random.ints(1, 900)
                    .distinct()
                    .limit(random.nextInt(20))
                    .mapToObj(n -> new Decision(
                            "Harlow v Quill (No %d)".formatted(random.nextInt(4)),
                            "Marsh v Tern",
                            "[2011] FCA " + n,
                            random.nextBoolean() ? 0 : random.nextInt(1, 2_000_000),
                            10L * n,
                            random.nextInt(90)))
                    .toList();
            replies.put("proposeCitables", JadeReply.search(decisions.toArray(Decision[]::new)));
            assertThat(ask(new Wanted.Named("Marsh v Tern", null)).leads())
                    .as("seed %d", seed)
                    .extracting(Lead::title, Lead::citations, Lead::url)
                    .containsExactlyElementsOf(decisions.stream()
                            .map(one -> tuple(
                                    one.name(),
                                    List.of(one.citation()),
                                    one.article() == 0 ? Jade.url(one.citation()) : Jade.url(one.article())))
                            .toList());
        }
    }

    @Test
    void failsWhenARecordGainsAField() throws Trouble {
        String sound = JadeReply.search(BELOW, HARLOW);
        List<Lead> right = ask(new Wanted.Named("Harlow v Quill", null)).leads();
        int failures = 0;
        for (int cut : new Random(7).ints(60, 0, sound.indexOf(",[")).toArray()) {
            int comma = sound.indexOf(',', cut);
            replies.put("proposeCitables", sound.substring(0, comma) + ",0" + sound.substring(comma));
            try {
                assertThat(ask(new Wanted.Named("Harlow v Quill", null)).leads())
                        .hasSize(2)
                        .isSubsetOf(right);
            } catch (Trouble trouble) {
                assertThat(trouble).hasMessageContaining("HEADNOTE_JADE_SEARCH_TEMPLATE");
                failures++;
            }
        }
        assertThat(failures).isPositive();
    }

    @Test
    void searchesNamesWithinFiltersAndLeavesSubjectsAlone() throws Trouble {
        assertThat(ask(new Wanted.Search(
                                "Harlow v Quill",
                                DocumentType.CASE,
                                Jurisdiction.of("nsw"),
                                null,
                                "2010-06-01",
                                null,
                                10))
                        .leads())
                .extracting(Lead::title)
                .containsExactly("Quill v Harlow");
        assertThat(jade.covers(new Wanted.Search("late ferries", DocumentType.CASE, null, null, null, null, 10)))
                .isFalse();
    }

    @Test
    void listsCitingCasesByTheMastersId() throws Trouble {
        Offer offer = ask(new Wanted.Citing(cite("(2011) 244 CLR 9")));
        assertThat(offer.leads())
                .extracting(Lead::title, Lead::citations, Lead::court)
                .containsExactly(tuple("Marsh v Tern", List.of("[2020] VSC 3"), "VSC"));
        assertThat(offer.leads().getFirst().snippet()).contains("1 of the 31");
        assertThat(site.calls(RPC).getLast().body()).contains("|" + JadeReply.digits(HARLOW.id()) + "|");
    }

    @Test
    void saysThatNothingCitesACaseOnlyIfJadeCountsNone() throws Trouble {
        assertThatThrownBy(() -> ask(new Wanted.Citing(cite("[2010] NSWCA 7"))))
                .hasMessageContaining("HEADNOTE_JADE_CITING_TEMPLATE");
        replies.put("search", JadeReply.citing());
        assertThat(ask(new Wanted.Citing(cite("[2010] NSWCA 7")))).isEqualTo(Offer.NOTHING);
        assertThatThrownBy(() -> ask(new Wanted.Citing(cite("[2011] HCA 40"))))
                .hasMessageContaining("HEADNOTE_JADE_CITING_TEMPLATE");
        assertThatThrownBy(() -> ask(new Wanted.Citing(cite("[2011] HCA 4")))).hasMessageContaining("cannot say");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        200 | ''                               | FAILED       | HEADNOTE_JADE_SEARCH_TEMPLATE
        200 | //EX[2,1,["Incompatible"],0,7]   | FAILED       | HEADNOTE_JADE_SEARCH_STRONG_NAME
        200 | //OK[0,[],[],4,7]                | FAILED       | JADE_SESSION_COOKIE
        200 | //OK[-1,[1],["a.Other/1"],4,7]   | FAILED       | HEADNOTE_JADE_SEARCH_TEMPLATE
        200 | <html>Sign in</html>             | FAILED       | JADE_SESSION_COOKIE
        302 | ''                               | FAILED       | JADE_SESSION_COOKIE
        401 | ''                               | FAILED       | JADE_SESSION_COOKIE
        403 | ''                               | BLOCKED      | JADE_SESSION_COOKIE
        410 | ''                               | BLOCKED      | 410
        429 | ''                               | RATE_LIMITED | 429
        500 | The call failed on the server    | FAILED       | HEADNOTE_JADE_SEARCH_STRONG_NAME
        """)
    void neverTakesAFailureForNoResults(int status, String body, Trouble.Kind kind, String named) {
        site.on(RPC, rpc(body).status(status));
        assertThatThrownBy(() -> ask(at("[2011] HCA 40")))
                .hasMessageContaining(named)
                .hasMessageNotContaining("s3cret")
                .isInstanceOfSatisfying(
                        Trouble.class, trouble -> assertThat(trouble.kind()).isEqualTo(kind));
    }

    @Test
    void stopsAtAChallengeAndReplaysNoClearance() {
        site.on(RPC, Answer.challenge());
        assertThatThrownBy(() -> ask(at("[2011] HCA 40"))).hasMessageContaining("challenge");
        assertThatThrownBy(() -> ask(at("[2011] HCA 40"))).hasMessageContaining("left alone");
        assertThat(site.calls(RPC))
                .extracting(call -> call.header("Cookie"))
                .containsExactly("IID=1; alcsessionid=s3cret");
    }

    @Test
    void escapesWordsIntoTheOperatorsTemplate() throws Trouble {
        settings.putAll(Map.of(
                "HEADNOTE_JADE_SEARCH_STRONG_NAME",
                "NEW",
                "HEADNOTE_JADE_SEARCH_TEMPLATE",
                "7|0|5|base|{SN}|service|proposeCitables|{QUERY}|1|"));
        ask(new Wanted.Named("A|B \\ $1 {SN} v Tūī", null));
        assertThat(site.calls(RPC).getFirst().body())
                .isEqualTo("7|0|5|base|NEW|service|proposeCitables|A\\!B \\\\ $1 {SN} v Tūī|1|");
        settings.put("HEADNOTE_JADE_SEARCH_TEMPLATE", "7|0|5|base|OLD|service|proposeCitables|Marsh|1|");
        assertThatThrownBy(() -> ask(at("[2011] HCA 40")))
                .hasMessage("HEADNOTE_JADE_SEARCH_TEMPLATE must have {QUERY} in it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HEADNOTE_PERMITTED", "JADE_SESSION_COOKIE"})
    void onlyLinksWithoutPermissionAndALogin(String setting) {
        settings.remove(setting);
        assertThatThrownBy(() -> ask(at("[2011] HCA 40"))).hasMessageContaining(setting);
        assertThat(jade.link(at("[2008] NSWSC 323"))).contains("https://jade.io/search/%5B2008%5D%20NSWSC%20323");
        assertThat(jade.link(at("367 U.S. 643"))).isEmpty();
        assertThat(site.calls(".*")).isEmpty();
    }

    @Test
    void namesArticlesAtFiveAMinute() throws Trouble {
        settings.remove("HEADNOTE_JADE_LIMITS");
        assertThatThrownBy(() -> ask(at("https://jade.io/article/9"))).hasMessageContaining("unknown or not public");
        for (int i = 0; i < 4; i++) {
            assertThat(Jade.article(912_625, web()))
                    .contains(new Lead(
                            "Harlow v Quill",
                            List.of("[2011] HCA 40"),
                            "HCA",
                            null,
                            "https://jade.io/article/912625",
                            null));
        }
        assertThatThrownBy(() -> Jade.article(912_625, web())).hasMessageContaining("limit of 5");
        assertThat(site.calls(".*")).hasSize(5);
    }
}
