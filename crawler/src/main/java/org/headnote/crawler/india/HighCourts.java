package org.headnote.crawler.india;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.crawler.web.Site;
import org.jspecify.annotations.Nullable;

/** The judgments and orders of the 25 High Courts. */
final class HighCourts extends OpenData {
    private static final Pattern COURT = Pattern.compile("court=([^/]+)/");

    @Override
    public Site site() {
        return Site.api("in-hc", "indian-high-court-judgments.s3.ap-south-1.amazonaws.com");
    }

    @Override
    public String title() {
        return "Indian High Courts, from AWS Open Data";
    }

    @Override
    List<Bench> courts() {
        return Bench.HIGH_COURTS;
    }

    /** A court that is new to the bucket keeps the bucket's code, and so is not passed over. */
    @Override
    Optional<String> court(String folder) {
        return COURT.matcher(folder)
                .results()
                .findFirst()
                .map(found -> found.group(1))
                .map(code -> courts().stream()
                        .filter(bench -> bench.bucketCode().equals(code))
                        .map(Bench::court)
                        .findFirst()
                        .orElse("High Court " + code));
    }

    @Override
    boolean appends() {
        return false;
    }

    /** A CNR names a case, which has many orders. The date in a file's name need not be the decision's. */
    @Override
    String id(String stem, @Nullable PortalRow row) {
        return row == null || row.cnr() == null || row.decided() == null ? stem : row.cnr() + "_" + row.decided();
    }
}
