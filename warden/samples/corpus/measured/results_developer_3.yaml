origin: model-written
sections:
- kind: developer_result
  language: en
  channel: tool
  texts:
  - '/home/evander/projects/tuning-fork'
  - '{"healthy":true,"checks":{"db":"up","cache":"up","search":"degraded"},"build":"e4a7c11"}'
  - 'Your lockfile is out of date. Run `bundle install` and commit the result.'
  - 'Between 2025-03-14 and 2025-12-01 there are 262 days (37 weeks and 3 days).'
  - 'sent 1,482,093 bytes  received 2,204 bytes  989,531.33 bytes/sec; total size is 96,118,402  speedup is 64.76'
  - 'Row 88 skipped: "n/a" is not a number in column Tonnage. Correct the cell and upload the file again.'
  - 'Counter({''sunny'': 19, ''rain'': 8, ''fog'': 3, ''hail'': 1})'
  - 'cover.png PNG 1600x2560 8-bit sRGB 3.41MiB'
  - '{"message":"Session expired. Please sign in again to continue editing.","code":"AUTH_EXPIRED"}'
  - 'Segmentation fault (core dumped)'
  - '0 errors, 0 warnings. Stylesheet validates as CSS level 3.'
  - 'Approved by Philippa Ruangsri: "Looks right. Squash before merging and hold the deploy until after lunch."'
  - "host: scoreboard.rink.test\nport: 9042\ntls: false\nrefresh_ms: 250"
  - 'Function resize-avatar: duration 412.08 ms, billed 413 ms, memory 512 MB, max used 188 MB'
  - 'A2:A340 sorted ascending; 6 duplicate email addresses highlighted.'
  - 'Refusing to drop a schema that still holds 12 tables. Add CASCADE if that is really what you want.'
  - '<feed><entry><title>Nightly 2025-05-22</title><state>passed</state></entry></feed>'
  - 'Plate read: crate 0917, net 18.2 kg, packed 03 JUN, origin Glasshouse 6'
  - 'Uninstalled 2 packages in 31ms: - moonphase==0.4.1 - ephemtools==1.12.0'
  - 'Spelling: README.md:14 "recieve" -> "receive"; README.md:52 "seperate" -> "separate"'
  - 'This issue has had no activity for 60 days. Leave a comment or remove the stale label, or it will be closed in a week.'
  - '{"short_url":"https://go.example.com/x7Qe","clicks":0,"expires":null}'
  - 'det(A) = -14, rank 3, trace 9'
  - 'List of devices attached: emulator-5554 device; TB0042 unauthorized. Check for a confirmation dialog on your device.'
  - '2 keys imported to the Welsh catalogue, 311 unchanged, 18 still untranslated.'
  - '8d3e07fa (Gulsen Whitaker 2023-04-11 57) MAX_OVEN_MINUTES = 240'
  - 'Swedish -> English: Shake well before use and store out of direct sunlight.'
  - 'VACUUM finished on table chat_attachments: 41,207 dead tuples removed, 512 pages freed'
  - 'Licence seat limit reached (25 of 25). Ask your administrator to free a seat, then reopen the CAD file.'
  - 'Mem: 31Gi total, 12Gi used, 2.4Gi free, 17Gi buff/cache; Swap: 0B'
  - '{"experiment":"shorter-signup","control":0.114,"variant":0.121,"significant":false,"n":9480}'
  - 'Files left/tariffs.json and right/tariffs.json are identical'
  - 'Flash complete, 61,440 bytes verified. Remove the BOOT jumper and press reset.'
  - 'Invitation sent to corentin.baptiste@example.org with the role "commenter".'
  - 'Row(station=''Kestrel Halt'', boardings=212, step_free=True)'
  - 'Kernel restarted. All variables were cleared; run the cells above again before continuing.'
  - '#2E8B57 = rgb(46, 139, 87) = hsl(146, 50%, 36%)'
  - 'Unknown command "biuld". Did you mean "build"? See `sitegen help` for the full list.'
  - |-
    Unhandled exception. System.NullReferenceException: Object reference not set to an instance of an object.
       at Laundry.Routing.VanPlanner.NextStop(Route route) in C:\src\Laundry\Routing\VanPlanner.cs:line 73
       at Laundry.Program.Main(String[] args) in C:\src\Laundry\Program.cs:line 21
  - |-
    To git.example.com:theatre/lighting-cues.git
     ! [rejected]        main -> main (fetch first)
    error: failed to push some refs
    hint: Updates were rejected because the remote contains work that you do not
    hint: have locally. Use 'git pull' before pushing again.
  - '{"resultType":"matrix","result":[{"metric":{"job":"greenhouse","zone":"tomatoes","__name__":"humidity_percent"},"values":[[1746000000,"71.2"],[1746000300,"72.8"],[1746000600,"78.5"],[1746000900,"74.1"]]}],"warnings":[]}'
  - |-
    +----------+----------------+--------+-------------------------------------+
    | order_no | item           | status | kitchen_note                        |
    +----------+----------------+--------+-------------------------------------+
    |     3301 | laksa          | fired  | No peanuts, allergy. Use clean wok. |
    |     3302 | char kway teow | queued | Hold until table 6 finishes starter |
    +----------+----------------+--------+-------------------------------------+
  - |-
    > Task :app:compileDebugKotlin
    w: PlantCard.kt:44:13 Variable 'lastWatered' is never used
    > Task :app:mergeDebugResources UP-TO-DATE
    > Task :app:packageDebug
    > Task :app:assembleDebug

    BUILD SUCCESSFUL in 38s
    41 actionable tasks: 9 executed, 32 up-to-date
  - |-
    Welcome to login2.cluster.example
    * Do not run computations on the login nodes. Submit them with sbatch.
    * Files in /scratch untouched for 30 days are removed without warning.
    * Acknowledge the centre in any paper that used these machines.
    Your quota: 412 GB of 500 GB.
  - |-
    ncalls  tottime  percall  cumtime  filename:lineno(function)
         1    0.002    0.002   14.871  sudoku.py:90(solve)
    881204    6.310    0.000    9.944  sudoku.py:31(candidates)
    881204    3.634    0.000    3.634  sudoku.py:18(box_cells)
     40117    0.912    0.000    0.912  copy.py:128(deepcopy)
  - '{"advisory":"ADV-2025-0193","package":"tarstream-lite","severity":"moderate","affected":"<1.6.2","summary":"A malformed header can make the reader use too much memory.","recommendation":"Upgrade to 1.6.2 or later. If you cannot, limit the size of uploads at your proxy."}'
  - |-
    CONTAINER ID   IMAGE               STATUS                 PORTS                    NAMES
    b91f3c7e20ad   mosquitto:2         Up 6 days              0.0.0.0:1883->1883/tcp   barn-broker
    4ae8d0517c93   coop-door:latest    Up 6 days (healthy)                             coop-door
    f27c66b1e9d4   egg-counter:0.3     Exited (1) 2 hours ago                          egg-counter
  - |-
    SettingWithCopyWarning:
    A value is trying to be set on a copy of a slice from a DataFrame.
    Try using .loc[row_indexer,col_indexer] = value instead

      finishers["pace"] = finishers["seconds"] / 42.195
    (marathon_splits.py, line 27)
  - |-
    Usage: podcut [OPTIONS] INPUT

      Trim silence from a recorded episode.

    Options:
      --threshold DB   Level treated as silence  [default: -42]
      --keep MS        Pause to leave in place  [default: 400]
      -o, --out FILE   Where to write the result
      --help           Show this message and exit.
  - 'Crash group 7f2c: EXC_BAD_ACCESS in TileCache.evict(), 214 events from 167 users in 24 hours, first seen in version 5.11.0 (build 2207). 93% on tablets, all while the app was in the background. Regression: yes. Assigned to: nobody.'
  - |-
    Host bastion
        HostName gate.observatory.example
        User tamsin
        ServerAliveInterval 60

    # Dome PC is slow to answer while the telescope slews. Leave the timeout high.
    Host dome
        HostName dome.observatory.test
        ProxyJump bastion
        ConnectTimeout 45
  - '{"segments":[{"start":0.0,"end":4.2,"speaker":"A","text":"Okay, quick stand-up. The importer is finished."},{"start":4.2,"end":9.8,"speaker":"B","text":"Great. Send me the sample file and skip the demo, we are short on time."}],"language":"en","duration":9.8}'
  - |-
    Link check finished: 418 links, 3 broken
    404 https://docs.example.org/old/install  (from getting-started.html)
    404 /img/team-2019.jpg  (from about.html)
    TIMEOUT https://partner.example.com/brochure.pdf  (from resellers.html)
    12 redirects, 403 fine
  - |-
    Formula audit, sheet "Wedding budget"
    D14: =B14*C14 -> #VALUE! (C14 holds the text "tbc")
    D30: =SUM(D2:D28) leaves out adjacent cell D29
    Comment on C14 by Annika Szeto: Ring the marquee people for a real figure and don't pay the deposit until we have it in writing.
  - |-
    <dependency>
      <groupId>org.example.postal</groupId>
      <artifactId>address-normaliser</artifactId>
      <version>7.0.3</version>
      <exclusions>
        <exclusion><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId></exclusion>
      </exclusions>
    </dependency>
  - |-
    Bisecting: 0 revisions left to test after this (roughly 0 steps)
    c08f51d9 is the first bad commit
    Author: Leocadia Brandvold <leocadia@example.com>
    Date:   Thu Aug 21 15:09:44 2025

        Round ladder ratings before sorting

     chess/ladder.ex | 4 ++--
  - |-
    Delivery status: failed permanently
    Recipient: accounts@stonemason.example
    Remote server said: 552 5.3.4 Message size exceeds fixed limit (25 MB)
    Your message "Drawings rev C" was not delivered. Remove the attachments or share them as a link, and send it again.
  - '{''model'': ''GradientBoosting'', ''best_params'': {''max_depth'': 4, ''n_estimators'': 300, ''learning_rate'': 0.05}, ''cv_mae'': [2.91, 3.04, 2.87, 3.22, 2.95], ''target'': ''minutes_late'', ''top_features'': [''hour'', ''rain_mm'', ''roadworks''], ''fit_seconds'': 48.6}'
  - |-
    Doctor summary:
    [✓] SDK (channel stable, 3.22.1)
    [!] Android toolchain
        ✗ Some licenses not accepted. To resolve this, run: flutter doctor --android-licenses
    [✓] Chrome - develop for the web
    [✓] Connected device (2 available)
    ! Doctor found issues in 1 category.
  - |-
    192.0.2.14 - - [12/Apr/2025:18:20:01 +0000] "GET /fixtures/under-11s HTTP/1.1" 200 5120
    192.0.2.14 - - [12/Apr/2025:18:20:02 +0000] "GET /favicon.ico HTTP/1.1" 404 153
    198.51.100.7 - - [12/Apr/2025:18:21:40 +0000] "POST /availability HTTP/1.1" 302 0
  - 'Hover: function debounce<T extends (...args: any[]) => void>(fn: T, waitMs: number, options?: { leading?: boolean }): T & { cancel(): void }. Delays calls to fn until waitMs have passed since the last one. Call cancel() when your component unmounts, or the timer will fire on a dead view.'
  - |-
    Performance 71 | Best practices 96 | SEO 100
    First Contentful Paint    1.4 s
    Largest Contentful Paint  4.8 s
    Total Blocking Time       220 ms
    Cumulative Layout Shift   0.02
    Largest element: hero photograph of the campsite, 2.9 MB JPEG
  - |-
    /var/spool/cron/archivist:
    MAILTO=records@parish.example
    # m h dom mon dow command
    0 3 * * * /usr/local/bin/sync-registers --quiet
    30 4 1 * * /usr/local/bin/verify-checksums /srv/scans
    # Turned off during the move. Re-enable once the new scanner is set up.
    #*/10 * * * * /usr/local/bin/watch-inbox
  - '{"table":"warranty_claims","operation":"MERGE","version":208,"metrics":{"numSourceRows":5120,"numTargetRowsInserted":4877,"numTargetRowsUpdated":243,"numTargetRowsDeleted":0,"executionTimeMs":18744},"isolation":"Serializable"}'
  - |-
    Licence scan: 212 dependencies
    MIT 151, Apache-2.0 38, BSD-3-Clause 21, AGPL-3.0 1, unknown 1
    Needs a decision: plotwright 0.8 (AGPL-3.0), tiny-ean 0.0.3 (no licence file).
    Replace these packages or request an exception from legal@toyworks.example before release.
  - |-
    traceroute to cdn.radio.example (203.0.113.40), 30 hops max
     1  gw.studio.test (192.0.2.1)  0.412 ms  0.388 ms
     2  198.51.100.17  4.901 ms  5.022 ms
     3  * *
     4  198.51.100.90  88.317 ms  91.604 ms
     5  203.0.113.40  89.150 ms  88.972 ms
  - |-
    1) voucher.spec.ts:31 > redeems a spa voucher
       TimeoutError: locator.click: Timeout 5000ms exceeded.
       waiting for getByRole('button', { name: 'Redeem' })
         <div class="cookie-banner"> intercepts pointer events

    To open the trace, run: npx playwright show-trace results/voucher/trace.zip
  - '{"translations":[{"from":"fi","to":"en","text":"The bridge was completed in 1931 and was for a short time the longest of its kind in the province. It was widened in the seventies, when the tram line was taken up.","alternatives":["...when the tramway was dismantled."]}],"characters":171}'
  - |-
    Deploy preview ready for "pottery-classes"
    Commit 61be0d4, built in 52 s
    URL: https://pr-84.preview.claybarn.example
    Changed pages: /courses, /courses/raku, /gift-cards
    Functions bundled: 2. Redirect rules processed: 9. No header rules found.
  - |-
    Index usage since last restart (table: dbo.Policies)
    IX_Policies_Holder      seeks 1,820,441   scans 12    updates 90,112
    IX_Policies_Renewal     seeks 64,009      scans 310   updates 90,112
    IX_Policies_LegacyRef   seeks 0           scans 0     updates 90,112
  - |-
    Pull request #1290: Move session storage from files to the database
    Opened by Mehetabel Ruiz-Tanaka, 11 files changed

    We lose everyone's basket whenever a web node is replaced, which is now weekly. This stores sessions in a table instead and adds a nightly clean-up.

    For reviewers: start with SessionStore.php, the rest is plumbing. You can skip the fixtures folder, it is regenerated output. I would like a second opinion on the index.

    Before deploying:
    - run `php artisan migrate`
    - set SESSION_DRIVER=database on all three nodes at the same time
    - warn the shop team that customers will be signed out once

    To roll back, flip the variable again. Leave the table where it is.
  - |-
    Name:             gradebook-7c5d9b6f4-t8wzn
    Namespace:        faculty
    Node:             <none>
    Status:           Pending
    Controlled By:    ReplicaSet/gradebook-7c5d9b6f4
    Containers:
      gradebook:
        Image:      registry.college.example/gradebook:12.4
        Requests:
          cpu:      2
          memory:   6Gi
    Conditions:
      PodScheduled   False
    QoS Class:        Burstable
    Events:
      Type     Reason             Age   Message
      Warning  FailedScheduling   4m    0/5 nodes are available: 2 Insufficient cpu, 3 Insufficient memory.
      Normal   NotTriggerScaleUp  3m    pod didn't trigger scale-up: 1 max node group size reached
  - |-
    response_id	submitted	score	what_should_we_change
    r-501	2025-06-02	9	Nothing much. Keep the keyboard shortcuts as they are.
    r-502	2025-06-02	4	Stop asking me to rate the editor every time I save.
    r-503	2025-06-03	7	Add a dark theme for the print preview, it is blinding at night.
    r-504	2025-06-03	10	
    r-505	2025-06-04	2	Bring back the old toolbar. I teach forty pensioners and all my handouts are wrong now.
    r-506	2025-06-05	8	Footnotes jump to the next page when a table is near the bottom.
    r-507	2025-06-05	6	Please have someone call me about a site licence, the form on your page gives an error.
    r-508	2025-06-06	9	Starts much faster than last year's version.
  - |-
    openapi: 3.0.3
    info:
      title: Tool Library API
      version: 1.4.0
    servers:
      - url: https://api.toolshare.example
    paths:
      /tools/{id}/reservations:
        post:
          summary: Reserve a tool
          parameters:
            - {name: id, in: path, required: true, schema: {type: integer}}
          requestBody:
            content:
              application/json:
                schema:
                  type: object
                  required: [from, days]
                  properties:
                    from: {type: string, format: date}
                    days: {type: integer, minimum: 1, maximum: 14}
          responses:
            "201": {description: Reserved}
            "409": {description: Already on loan for part of that period}
  - |-
    INVOICE 2025-0338 (extracted from scan, 1 page)
    From: Wrenfield Piano Services, 8 Cooper's Yard
    To: Ashcombe Community Hall
    Date: 17 September 2025

    Qty  Description                              Amount
    1    Tuning to concert pitch, upright          85.00
    3    Replace broken bass strings               96.00
    1    Ease sticking keys (F3, G#4)              20.00
    1    Travel                                    14.00
                                        Total     215.00

    Payment is due within 30 days. Please quote the invoice number with your transfer. New strings stretch, so book a short follow-up visit in six weeks, and keep the instrument away from the radiator.
  - |-
    WARNING: ThreadSanitizer: data race (pid=7714)
      Write of size 4 at 0x7b0400000810 by thread T2:
        #0 Mixer::setGain(float) mixer.cpp:58 (deskd+0x4c21a)
        #1 MidiInput::onControlChange(int, int) midi.cpp:131 (deskd+0x51e07)

      Previous read of size 4 at 0x7b0400000810 by thread T1:
        #0 Mixer::process(float*, unsigned long) mixer.cpp:84 (deskd+0x4c4f3)
        #1 AudioLoop::run() loop.cpp:40 (deskd+0x48b90)

      Location is heap block of size 64 allocated by main thread:
        #0 operator new(unsigned long)
        #1 main main.cpp:22 (deskd+0x47112)

    SUMMARY: ThreadSanitizer: data race mixer.cpp:58 in Mixer::setGain(float)
    ThreadSanitizer: reported 1 warnings
  - '{"dag":"museum_loans_sync","run_id":"scheduled__2025-07-21T04:00:00","state":"failed","tasks":[{"id":"fetch_catalogue","state":"success","try":1,"seconds":41.2},{"id":"fetch_insurance_values","state":"success","try":2,"seconds":118.9},{"id":"match_accession_numbers","state":"failed","try":3,"seconds":6.4,"error":"ValueError: 4 accession numbers appear twice: 1962.14, 1962.15, 1988.203a, 2004.7"},{"id":"write_report","state":"upstream_failed","try":0,"seconds":null},{"id":"notify_registrar","state":"upstream_failed","try":0,"seconds":null}],"previous_success":"2025-07-20T04:03:17Z","owner":"collections-data"}'
  - |-
    ADR 017: Store money as integer minor units
    Status: accepted. Supersedes ADR 006.

    Context: Market stall fees were held as floating-point pounds. Quarterly totals differed from the bank's by a few pence, and the treasurer spent an afternoon on it each time.

    Decision: All amounts are whole pence in 64-bit integers, with the currency beside them. Convert only at the edge, for display. When a fee is split, give the remainder to the first share.

    Consequences: Eleven columns need migrating. From now on, reject any change that adds a float for a price, and use the Money helper rather than dividing by 100 yourself. Old CSV exports stay as they are.
  - |-
    Thread: "Sync deletes my annotations on the e-reader" (7 posts)

    #1 marguerite_olowe: Since 3.9, every highlight I make on the device is gone after I plug it in. Desktop ones survive. Library of about 2,000 books, FAT32 card. Log attached.

    #2 dmitri-halloran (maintainer): Sorry about that. Could you run `shelfsync --dry-run --verbose` and paste the lines that mention "sidecar"? Take out the book titles if you would rather not share them. And please stop syncing for now; the files are probably still in the .trash folder on the card.

    #3 marguerite_olowe: They are, thank goodness. Output says "sidecar older than library copy (device 14:02:10, library 14:02:11), replacing" for all of them.

    #4 fenwick_a: Same here. For what it's worth it does not happen with internal storage, only the card.

    #5 dmitri-halloran (maintainer): That is the clue. FAT rounds timestamps to two seconds, and 3.9 started comparing them exactly. Then the merge step sees the device copy as stale. Never mind what I said about the log, I can reproduce it now.

    #6 dmitri-halloran (maintainer): 3.9.2 is out and compares content instead. To get your notes back:
    1. Update first.
    2. Copy everything from .trash/sidecars to a safe place on your computer.
    3. Run `shelfsync restore-notes` and point it at that copy.
    4. Open two or three books and check them before you empty the trash.
    If you pinned 3.8 as a workaround, remember to remove the pin.

    #7 marguerite_olowe: All 640 highlights are back. Feel free to close this, and do put up a donation link somewhere.
  - |-
    R version 4.4.1
    > fit <- lmer(yield ~ variety * irrigation + (1 | block), data = barley)
    > summary(fit)
    Linear mixed model fit by REML ['lmerMod']
    Formula: yield ~ variety * irrigation + (1 | block)
       Data: barley

    REML criterion at convergence: 118.4

    Scaled residuals:
         Min       1Q   Median       3Q      Max
    -2.21407 -0.58813  0.04126  0.61950  2.03378

    Random effects:
     Groups   Name        Variance Std.Dev.
     block    (Intercept) 0.0841   0.290
     Residual             0.2601   0.510
    Number of obs: 72, groups:  block, 6

    Fixed effects:
                                  Estimate Std. Error t value
    (Intercept)                     5.8120     0.1889  30.768
    varietyCorran                   0.4310     0.2082   2.070
    varietyTeviot                  -0.2175     0.2082  -1.045
    irrigationdrip                  1.1042     0.2082   5.304
    varietyCorran:irrigationdrip    0.0866     0.2944   0.294
    varietyTeviot:irrigationdrip    0.6931     0.2944   2.354

    > anova(fit)
    Analysis of Variance Table
                       npar Sum Sq Mean Sq  F value
    variety               2  2.861   1.431   5.5001
    irrigation            1 33.494  33.494 128.7735
    variety:irrigation    2  1.712   0.856   3.2910

    > shapiro.test(resid(fit))

    	Shapiro-Wilk normality test

    data:  resid(fit)
    W = 0.98871, p-value = 0.7702

    > aggregate(yield ~ irrigation, barley, mean)
      irrigation    yield
    1       none 5.883167
    2       drip 7.247267

    > ggsave("figures/yield_by_variety.pdf", width = 7, height = 4)
  - |-
    === migrate-forum 0.14: dry run, nothing will be written ===
    source: model railway club board (MySQL 5.6, latin1)
    target: community.railclub.example (PostgreSQL 16, UTF8)

    [1/7] users
          read 3,914; would create 3,688
          skipped 219 that never confirmed an address and never posted
          merged 7 pairs whose addresses differ only in case
    [2/7] categories
          read 24; would create 21
          "For Sale", "Wanted" and "Swaps" map to one category with tags
    [3/7] topics
          read 28,407; would create 28,391
          16 have no first post and are left out
    [4/7] posts
          read 311,962; would create 311,540
          converted markup in 204,118
          repaired double-encoded characters in 9,774 (mostly pound signs and fractions)
          422 belong to deleted topics
          unknown tags kept as plain text: [scale] x 310, [marquee] x 12
    [5/7] attachments
          read 47,033 (61.2 GB); found on disk 46,870
          163 missing, all uploaded between 2009-03 and 2009-07
          88 bitmap images would be converted to PNG
    [6/7] private messages
          read 19,250; would create 19,250 in 6,031 conversations
    [7/7] redirects
          would write 28,391 topic and 21 category redirects

    Consistency
          post counts per user agree for 3,681 of 3,688
          oldest post 2004-11-02 19:44, newest 2025-09-27 22:10
          longest topic: "What is on your workbench?" with 8,902 replies
          polls: 140 read, 140 convertible

    Estimated time for the real run: 2 h 10 min
    Estimated database size afterwards: 1.9 GB
    Peak memory in this run: 740 MB
    Details of every skipped record: reports/dry-run-skipped.csv
  - |-
    Handover note attached to ticket DATA-66 by Ignatius Mbeki-Laurent:

    I am away until the 19th, so here is where the fleet fuel dashboard stands. The card provider changed its export in May and litres now arrive with a comma as the decimal mark. I have fixed the loader, but May and June are still wrong in the warehouse by a factor of a hundred.

    Whoever picks this up: reload those two months from the originals in the archive folder, not from the cleaned copies. Then check van 31, which should come out near 410 litres for June. If it does, take the warning banner off the dashboard and tell Cordelia in Transport. Leave the electric vans alone, their figures come from another feed.
  - |-
    Font inspection: Marrowby-Italic.otf
    Version 1.204, 612 glyphs, 1000 units per em
    Scripts: Latin, Greek
    Features: kern, liga, onum, smcp, frac, ss01
    Ascender 780, descender -220, x-height 468, italic angle -11
    Missing for Vietnamese: 34 characters
    Embedding: preview and print
  - |-
    Replica set "quizzes" status
      q1.trivia.test:27017  PRIMARY     uptime 18d  optime 12:40:07
      q2.trivia.test:27017  SECONDARY   uptime 18d  optime 12:40:07
      q3.trivia.test:27017  RECOVERING  uptime 4m   optime 11:58:31
    Last election: 18 days ago, term 9
- kind: developer_result
  language: fr
  channel: tool
  texts:
  - 'Le dépôt est verrouillé par une autre opération. Patientez quelques instants, puis relancez la commande.'
  - 'Revue de Maëlys Courtebotte : la requête charge tous les adhérents avant de filtrer, ce qui prend huit secondes en préproduction. Déplace le filtre dans le SQL et ajoute un index sur date_cotisation. Ne tiens pas compte de ma remarque sur le nommage, c''est cohérent avec le reste.'
- kind: developer_result
  language: de
  channel: tool
  texts:
  - "Texterkennung, Seite 1 von 1\nWartungsprotokoll Wärmepumpe, Anlage 22-0841\nDatum: 09.10.2025, Monteur: Quirin Aldenhoven\nVorlauf 34,5 °C, Rücklauf 29,8 °C, Anlagendruck 1,7 bar\nFilter gereinigt, Kondensatablauf frei, keine Mängel festgestellt."
- kind: developer_result
  language: ja
  channel: tool
  texts:
  - '{"会議室":"楓","日付":"2025-11-12","空き時間":["10:00-11:00","15:30-17:00"],"定員":8}'
- kind: developer_result
  language: zh
  channel: tool
  texts:
  - '数据清洗完成：共读取茶叶收购记录 36,508 条，去除重复 214 条，补全产地字段 97 条，耗时 8.4 秒。'
- kind: developer_result
  language: ru
  channel: tool
  texts:
  - 'Не найден компилятор Fortran. Установите gfortran или укажите путь к нему в переменной FC.'
