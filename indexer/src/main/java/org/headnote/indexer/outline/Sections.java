package org.headnote.indexer.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks an enactment's own run of sections from among table rows, dates and the sections that it quotes. */
final class Sections {
    private static final int LOOK_BACK = 300;
    private static final int IN_CONTENTS = 30;
    private static final int PLAIN = 10;
    private static final int DOUBTFUL = 3;
    private static final int PER_NUMBER_SKIPPED = 2;
    private static final int LONG_SKIP = 28;
    private static final int LONGEST_AMENDING_SKIP = 3;

    private Sections() {}

    /** The run starts with the first opening, and is printed in its manner. An amending Act's inserted sections show by their leap. */
    static List<Opening> run(List<Opening> all, Set<String> contents, boolean amending) {
        List<Opening> openings = all.stream()
                .filter(one -> one.stopped() == all.getFirst().stopped() || contents.contains(one.entry()))
                .toList();
        if (openings.isEmpty()) {
            return openings;
        }
        int[] score = new int[openings.size()];
        int[] before = new int[openings.size()];
        Arrays.fill(before, -1);
        int best = 0;
        boolean inList = false;
        for (int i = 1; i < openings.size(); i++) {
            Opening opening = openings.get(i);
            inList = opening.number().equals("1") || (inList && opening.skipped(openings.get(i - 1)) == 0);
            boolean listed = contents.contains(opening.entry());
            int worth = listed ? IN_CONTENTS : inList || contents.size() > 2 ? DOUBTFUL : PLAIN;
            int from = Math.max(0, i - LOOK_BACK);
            for (int k = from - 1; k < i; k++) {
                int j = k < from ? best : k;
                Opening earlier = openings.get(j);
                // Western Australia puts 11A before 11.
                int skipped = listed
                                && opening.major() == earlier.major()
                                && !opening.number().equals(earlier.number())
                        ? 0
                        : opening.skipped(earlier);
                if (skipped < 0
                        || (j > 0 && before[j] < 0)
                        || (amending && !listed && skipped > LONGEST_AMENDING_SKIP)) {
                    continue;
                }
                int total = score[j] + worth - Math.min(LONG_SKIP, PER_NUMBER_SKIPPED * skipped);
                if (before[i] < 0 || total > score[i]) {
                    score[i] = total;
                    before[i] = j;
                }
            }
            if (before[i] >= 0 && score[i] > score[best]) {
                best = i;
            }
        }
        var run = new ArrayList<Opening>();
        for (int i = best; i >= 0; i = before[i]) {
            run.add(openings.get(i));
        }
        var numbers = new HashSet<String>();
        return run.reversed().stream()
                .filter(section -> numbers.add(section.number()))
                .toList();
    }
}
