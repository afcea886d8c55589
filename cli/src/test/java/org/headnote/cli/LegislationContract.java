package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.LawFiles.act;
import static org.headnote.cli.LawFiles.chapter;
import static org.headnote.cli.LawFiles.schedule;
import static org.headnote.cli.LawFiles.section;
import static org.headnote.cli.LawFiles.subsection;
import static org.headnote.cli.LawFiles.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Reading, finding and checking provisions, which every engine must answer alike. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LegislationContract {
    private static final String HEDGES = "Hedges Act 1990 (NZ)";
    private Headnote headnote;

    abstract Headnote deploy(Path folder);

    private static String hedges(String date, String height, String... more) {
        return act(
                "Hedges Act 1990",
                "nz",
                date,
                section("1", "Title", words("This Act is the Hedges Act 1990.")),
                section(
                        "2",
                        "Interpretation",
                        "<intro><p>In this Act,</p></intro><hcontainer name=\"definition\"><content><p><def>hedge</def> means a row of living shrubs</p></content></hcontainer>",
                        "<hcontainer name=\"definition\"><content><p><def>owner</def> includes a lessee</p></content></hcontainer>"),
                section(
                        "3",
                        "Duty to trim",
                        subsection(
                                "1",
                                "<intro><p>An owner of land must</p></intro>",
                                subsection("a", words("keep each hedge below " + height + "; and")),
                                subsection("b", words("remove all clippings from the road,")),
                                "<wrapUp><p>unless the council excuses it.</p></wrapUp>"),
                        subsection("2", words("A tenant may recover the cost from the landlord.")),
                        subsection("2", subsection("a", words("Ladders are allowed.")))),
                section("4", "[Repealed]"),
                section(
                        "5",
                        "Species",
                        IntStream.rangeClosed(1, 200)
                                .mapToObj(n -> subsection(
                                        "" + n,
                                        words("The shrub of kind k" + n
                                                + " may be planted beside any road, track, river or railway.")))
                                .collect(joining())),
                String.join("", more),
                schedule(
                        1,
                        section("3", "Notices", words("A notice must be nailed to the gate.")),
                        section("B2", "Posts", words("Posts are tarred."))));
    }

    @BeforeAll
    void fill(@TempDir Path folder) throws IOException {
        headnote = deploy(folder);
        Path files = Files.createDirectory(folder.resolve("law"));
        String last = section("8", "Appeals", words("An owner may appeal."));
        for (String xml : List.of(
                hedges(
                        "2010-01-01",
                        "three metres",
                        section("6", "Bounty", words("A bounty is paid for each magpie.")),
                        last),
                hedges("2020-01-01", "two metres", last),
                act(
                        "Hedges Amendment Act 2019",
                        "nz",
                        "2019-06-01",
                        section("1", "Hedges Act amended", words("This Act amends the Hedges Act 1990, on hedges."))),
                act(
                        "Hedges Regulations 1991",
                        "nz",
                        "2015-01-01",
                        section("1", "Shears", words("Shears used for pruning must be sharp."))),
                act(
                        "Ditches Act 1881",
                        "nz",
                        "",
                        section("1", "Depth", words("A ditch is deep.")),
                        section("2", "Width", words("A ditch is wide."))),
                act("Hedges Bill", "nz", "2024-01-01", section("9", "Pruning", words("Pruning is forbidden."))),
                act(
                        "Competition and Consumer Act 2010 (Cth)",
                        "au",
                        "2020-01-01",
                        section("18", "Meetings", words("The Commission meets monthly.")),
                        schedule(2, section("18", "Puffery", words("A trader must not boast.")))),
                act(
                        "Indian Penal Code, 1860",
                        "in",
                        "2018-01-01",
                        section("302", "Punishment", words("The offender is liable to imprisonment."))),
                chapter(
                        46,
                        section("101", "Fares", words("A fare is payable on boarding.")),
                        section("102", "Bells", words("A ferry shall carry a bell."))))) {
            Files.writeString(Files.createTempFile(files, "act", ".xml"), xml);
        }
        Judgments.file(
                files,
                Judgments.of(
                        "harlow",
                        "Harlow v Quill",
                        "[2021] NZHC 5",
                        "1 Section 3(1)(a) of the Hedges Act 1990 applies."),
                Judgments.of("marsh", "Marsh v Tern", "[2022] NZHC 6", "1 See the Hedges Act 1990, s 3(2)."),
                Judgments.of(
                        "vole", "Vole v Stoat", "[2022] FCA 7", "1 It breached s 18 of the Australian Consumer Law."),
                Judgments.of(
                        "old",
                        "Heron v State",
                        "2019 INSC 8",
                        "1 He was convicted under Section 302 of the Indian Penal Code."),
                Judgments.of(
                        "new",
                        "Egret v State",
                        "2025 INSC 9",
                        "1 He is charged under Section 103 of the Bharatiya Nyaya Sanhita, 2023."));
        headnote.ingest(files);
    }

    private JsonNode read(String citation, String... more) {
        var arguments = new HashMap<>(Map.of("citation", citation));
        for (int i = 0; i < more.length; i += 2) {
            arguments.put(more[i], more[i + 1]);
        }
        return headnote.call("read_subsection", arguments);
    }

    private static String text(JsonNode answer) {
        return answer.path("text").asString();
    }

    private static List<String> each(JsonNode list, String field) {
        return list.valueStream().map(one -> one.path(field).asString()).toList();
    }

    @Test
    void aSubsectionComesWithItsLeadInAndClosingWordsAndNoSibling() {
        JsonNode answer = read(HEDGES + " s 3(1)(a)");
        assertThat(text(answer))
                .containsSubsequence("An owner of land must", "two metres", "unless the council")
                .doesNotContain("clippings", "tenant");
        assertThat(answer.path("breadcrumb").valueStream().map(JsonNode::asString))
                .containsExactly(HEDGES, "Section 3: Duty to trim", "(1)", "(a)");
        assertThat(answer.at("/version/asAt").asString()).isEqualTo("2020-01-01");
        assertThat(answer.path("versions")).hasSize(2);
        assertThat(answer.path("citedBy").asInt()).isOne();
        assertThat(read(HEDGES, "provision", "3").path("citedBy").asInt()).isEqualTo(2);
    }

    @Test
    void aDateChoosesTheVersion() {
        assertThat(text(read(HEDGES + " s 3", "date", "2019-12-31"))).contains("three metres");
        JsonNode early = read(HEDGES + " s 3", "date", "2005");
        assertThat(text(early)).isEmpty();
        assertThat(early.path("notes").toString()).contains("as early as 2005");
    }

    @Test
    void aSectionGoneFromTheNewestVersionIsNotServedAsCurrent() {
        JsonNode answer = read(HEDGES + " s 6");
        assertThat(text(answer)).isEmpty();
        assertThat(each(answer.path("problems"), "kind")).containsExactly("negative_treatment");
        assertThat(text(read(HEDGES + " s 6", "date", "2012"))).contains("magpie");
        assertThat(headnote.call("find_statutes", Map.of("queries", List.of("magpie bounty")))
                        .path("results"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Hedges Act 1990 sch 1 cl 3 | nailed to the gate",
                "hedges act s 3(2) | tenant",
                "Hedges Act 1990 s 3(2)(a) | Ladders",
                "Hedges Act 1990 sch 1 cl B2 | tarred",
                "Australian Consumer Law s 18 | boast",
                "Competition and Consumer Act 2010 (Cth) sch 2 s 18 | boast",
                "Competition and Consumer Act 2010 (Cth) s 18 | monthly",
                "Hedges Regulations 1991 reg 1 | Shears",
                "46 U.S.C. § 102 | bell",
                "IPC s 302 | offender",
                "Hedges Bill cl 9 | forbidden"
            })
    void readsAProvisionHoweverItIsCited(String citation, String words) {
        assertThat(text(read(citation))).contains(words).doesNotContain("Further rules");
    }

    @Test
    void aDefinitionIsReadByItsTerm() {
        assertThat(text(read(HEDGES, "term", "Owner")))
                .contains("In this Act", "lessee")
                .doesNotContain("shrubs");
        assertThat(text(read(HEDGES, "term", "gate"))).isEmpty();
    }

    @Test
    void aLongSectionIsCutAndGoesOn() {
        JsonNode first = read(HEDGES + " s 5");
        JsonNode second =
                read(HEDGES + " s 5", "cursor", first.path("nextCursor").asString());
        assertThat(first.toString()).hasSizeLessThan(16_000);
        assertThat((text(first) + "\n" + text(second)).lines().filter(line -> line.contains("shrub")))
                .hasSize(200)
                .doesNotHaveDuplicates();
        assertThat(second.path("nextCursor").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Hedges Act 1990 s 3 | | verified |",
                "Hedges Act 1990 s 3A | 2020-01-01 | not_found | no such provision",
                "Hedges Act 1990 s 9 | 2020-01-01 | not_found | no such provision",
                "Hedges Act 1990 s 7 | 2020-01-01 | outside_coverage | may not be whole",
                "Hedges Act 1990 s 3A | 2020-01-02 | outside_coverage | may be newer than that version",
                "Hedges Act 1990 s 3A | | outside_coverage | no such provision in the version as at 2020-01-01",
                "Hedges Act 1990 s 9 | | outside_coverage | no such provision",
                "Ditches Act 1881 s 1A | | outside_coverage | may not be whole",
                "Ditches Act 1881 s 4 | | outside_coverage | may not be whole",
                "Ditches Act 1881 s 90 | | outside_coverage | no such provision",
                "Hedges Act 1908 s 3 | | outside_coverage | not held",
                "46 U.S.C. § 101A | | outside_coverage | no such provision",
                "46 U.S.C. § 900 | | outside_coverage | may not be whole",
                "Indian Penal Code s 420 | | outside_coverage | may not be whole"
            })
    void aProvisionIsNotFoundOnlyInAWholeVersionOfTheDayAsked(
            String citation, @Nullable String date, String verdict, @Nullable String note) {
        JsonNode answer = date == null ? headnote.lookup(citation) : read(citation, "date", date);
        assertThat(answer.path("verdict").asString()).isEqualTo(verdict);
        assertThat(answer.path("notes").toString()).contains(requireNonNullElse(note, "as at"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Hedges Act 1990 s 4 | repealed",
                "Hedges Act 1990 s 3 | unknown",
                "46 U.S.C. § 101 | in_force",
                "Hedges Bill cl 9 | bill"
            })
    void eachProvisionStatesItsForce(String citation, String force) {
        assertThat(read(citation).at("/version/force").asString()).isEqualTo(force);
    }

    @Test
    void aDateBeforeEveryVersionStillCountsTheCitingCases() {
        assertThat(read(HEDGES + " s 3", "date", "1995").path("citedBy").asInt())
                .isEqualTo(2);
    }

    @Test
    void aNullInAListIsRefusedAndNotTakenForAFilter() {
        assertThat(headnote.run("call", "find_citing", "{\"target\": \"Hedges Act 1990\", \"kinds\": [null]}")
                        .err())
                .contains("must not hold null");
    }

    @Test
    void aCaseThatNothingCitesSaysSo() {
        assertThat(headnote.lookup("[2021] NZHC 5").path("notes").toString()).contains("No held case cites it");
    }

    @Test
    void thePrincipalActComesFirstAndOnceInItsNewestVersion() {
        JsonNode results =
                headnote.call("search_legislation", Map.of("query", "hedges")).path("results");
        assertThat(each(results, "title"))
                .startsWith("Hedges Act 1990")
                .hasSize(4)
                .doesNotHaveDuplicates();
        assertThat(results.at("/0/asAt").asString()).isEqualTo("2020-01-01");
        assertThat(headnote.succeed("search", "--legislation", "clippings").out())
                .contains("Hedges Act 1990", "s 3(1)(b)");
        assertThat(headnote.succeed("read", HEDGES + " s 3(1)(a)", "--as-at", "2011")
                        .out())
                .contains("three metres");
    }

    @Test
    void phrasingsAreMergedAndNoBillAnswers() {
        assertThat(each(
                        headnote.call(
                                        "find_statutes",
                                        Map.of("queries", List.of("pruning", "clippings", "remove clippings")))
                                .path("results"),
                        "citation"))
                .hasSize(2)
                .startsWith(HEDGES + " s 3")
                .last()
                .asString()
                .startsWith("Hedges Regulations 1991");
    }

    @Test
    void theOtherToolsTakeAProvision() {
        assertThat(text(headnote.call("citation_read", Map.of("citation", HEDGES + " s 3"))))
                .contains("tenant")
                .doesNotContain("lessee", "Species");
        assertThat(each(
                        headnote.call("grep_opinion", Map.of("citation", HEDGES + " s 3", "query", "road"))
                                .path("results"),
                        "pinpoint"))
                .containsExactly("s 3(1)(b)");
        assertThat(Headnote.ids(headnote.call("citation_mentions", Map.of("citation", HEDGES))))
                .containsExactlyInAnyOrder("harlow", "marsh");
        assertThat(Headnote.ids(headnote.call(
                        "citation_mentions", Map.of("citation", "Competition and Consumer Act 2010 (Cth) sch 2 s 18"))))
                .containsExactly("vole");
    }

    @Test
    void replacedSectionsOfferEachOtherLabelled() {
        assertThat(read("IPC s 302").path("notes").toString()).contains("Bharatiya Nyaya Sanhita, 2023, s. 103");
        JsonNode citing = headnote.call("citation_mentions", Map.of("citation", "BNS s 103"))
                .path("results");
        assertThat(citing.valueStream()
                        .map(one -> one.path("id").asString() + " "
                                + one.path("counterpart").asString("")))
                .containsExactlyInAnyOrder("new ", "old predecessor: Indian Penal Code, 1860, s. 302");
        assertThat(headnote.lookup("BNS s 302").path("notes").toString()).doesNotContain("Penal Code");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s 3(1)(b) applies. | ",
                "s 3(1)(c) applies. | wrong_pinpoint",
                "s 3(3) applies. | wrong_pinpoint",
                "s 4 applies. | negative_treatment",
                "s 3(1)(b) provides: “An owner of land must remove all clippings from the road”. | ",
                "s 3(1) provides: “An owner of land must (a) keep each hedge below two metres”. | ",
                "s 3(2) provides: “A tenant may never recover the cost from the landlord”. | misquotation",
                "s 3(2) provides: “remove all clippings from the road”. | wrong_pinpoint",
                "s 3(2) was in issue, and the judge said: “Nobody enjoys paying a gardener”. | "
            })
    void aDraftsProvisionsAreChecked(String draft, String problem) {
        JsonNode checked = headnote.call("citation_check", Map.of("text", "The " + HEDGES + " " + draft))
                .at("/authorities/0");
        assertThat(checked.path("verdict").asString()).isEqualTo("verified");
        assertThat(each(checked.path("problems"), "kind"))
                .containsExactlyElementsOf(Stream.ofNullable(problem).toList());
    }

    @Test
    void aSubsectionOfAnEarlierEditionIsOnlyNoted() {
        JsonNode checked = headnote.call("citation_check", Map.of("text", "See 46 U.S.C. § 101(z) (2000)."))
                .at("/authorities/0");
        assertThat(checked.path("problems")).isEmpty();
        assertThat(checked.path("notes").toString()).contains("earlier edition");
    }
}
