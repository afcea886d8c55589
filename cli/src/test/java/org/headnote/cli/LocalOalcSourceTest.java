package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocalOalcSourceTest extends OalcSourceContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }

    private Headnote headnote() {
        return StandIn.serving(deploy(folder), hub);
    }

    private static String act(String date) {
        return record(
                "tasmanian_legislation:" + date + "/act-1990-004",
                "primary_legislation",
                "tasmania",
                "Harbours Act 1990 (Tas)",
                date);
    }

    private static String[] decisions(int from, int to, String last) {
        return Stream.concat(IntStream.rangeClosed(from, to).mapToObj(OalcSourceContract::highCourt), Stream.of(last))
                .toArray(String[]::new);
    }

    private void breakAt(byte[] file, int bytes) {
        hub.on(
                CDN,
                call -> call.header("Range") == null
                        ? StandIn.Answer.file(file).cutAt(bytes)
                        : StandIn.Answer.empty(503));
    }

    @Test
    void resumesAtALinesEndAndWithdrawsOnlyTheDecisionThatHasGone() {
        release(decisions(1, 110, act("2020-01-01")));
        headnote().succeed("ingest", "oalc");

        byte[] file = release(decisions(2, 111, act("2024-01-01")));
        breakAt(file, file.length / 2);
        assertThat(headnote().run("crawl", "oalc").exit()).isNotZero();
        assertThat(headnote().documents()).isEqualTo(111);

        hub.on(CDN, StandIn.Answer.file(file));
        headnote().succeed("crawl", "oalc");
        int from = Integer.parseInt(hub.calls(CDN).getLast().header("Range").replaceAll("\\D", "")) + 1;
        assertThat(from).isBetween(file.length / 2 - 1000, file.length / 2);
        assertThat(file[from]).isEqualTo((byte) '\n');
        assertThat(headnote().verdict("[2011] HCA 1")).isNotEqualTo("verified");
        assertThat(headnote().verdict("[2011] HCA 2")).isEqualTo("verified");
        assertThat(headnote().verdict("[2011] HCA 111")).isEqualTo("verified");
    }

    @Test
    void startsAgainWhenTheListOfWhatWasPassedIsLost() throws IOException {
        byte[] file = release(decisions(1, 6, act("2020-01-01")));
        breakAt(file, file.length / 2);
        headnote().run("ingest", "oalc");
        try (Stream<Path> files = Files.walk(folder)) {
            Files.delete(files.filter(path -> path.toString().endsWith(".names"))
                    .findFirst()
                    .orElseThrow());
        }
        hub.on(CDN, StandIn.Answer.file(file));
        headnote().succeed("crawl", "oalc");
        assertThat(hub.calls(CDN).getLast().header("Range")).isNull();
        assertThat(headnote().documents()).isEqualTo(7);
    }

    @Test
    void aDamagedLineIsAFailureAndNoWithdrawal() {
        release(highCourt(1), highCourt(2));
        headnote().succeed("ingest", "oalc");
        release(highCourt(1).substring(9), highCourt(2));
        Headnote.Run run = headnote().run("crawl", "oalc");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out() + run.err()).contains("corpus.jsonl:1").doesNotContain("seem withdrawn");
    }

    @Test
    void choosesByPartAndYearAndRefusesWhatTheCorpusLacks() {
        release(highCourt(1), act("2020-01-01"), act("2024-01-01"));
        assertThat(headnote().run("ingest", "oalc", "--court", "VSC").err()).contains("no court");
        assertThat(headnote().run("ingest", "oalc", "--part", "vic").err()).contains("no part");
        headnote().succeed("ingest", "oalc", "--dry-run");
        assertThat(hub.calls(CDN)).isEmpty();
        headnote().succeed("ingest", "oalc", "--part", "acts,tas", "--year", "2010-2021");
        assertThat(headnote().documents()).isEqualTo(1);
    }
}
