stories:
  claim-fraud:
    field: insurance
    setting: An auto insurer uses a model to flag claims that may be fraudulent.
    case: [claim, claims]
    positive_case: [fraudulent claim, fraudulent claims]
    negative_case: [legitimate claim, legitimate claims]
    was_positive: [was fraudulent, were fraudulent]
    was_negative: [was legitimate, were legitimate]
    labels: [fraudulent, legitimate]
    period: according to the closed claim file
    reader: the head of claims
    miss: a fraudulent claim is paid
    false_alarm: an honest customer waits through an investigation
    miss_cost: 4000
    false_alarm_cost: 400
    action: [investigation, investigations]
    prevalence: [0.02, 0.15]
  policy-lapse:
    field: insurance
    setting: A life insurer uses a model to flag policies that are likely to lapse.
    case: [policy, policies]
    positive_case: [lapsed policy, lapsed policies]
    negative_case: [renewed policy, renewed policies]
    was_positive: [lapsed, lapsed]
    was_negative: [was renewed, were renewed]
    labels: [lapsed, renewed]
    period: at the next anniversary
    reader: the retention manager
    miss: a policy lapses with no attempt to keep it
    false_alarm: an agent calls a customer who was staying anyway
    miss_cost: 400
    false_alarm_cost: 50
    action: [retention call, retention calls]
    target: [policy that is about to lapse, policies that are about to lapse]
    prevalence: [0.05, 0.30]
  claim-litigation:
    field: insurance
    setting: A liability insurer uses a model to flag injury claims that are likely to end up in court.
    case: [claim, claims]
    positive_case: [litigated claim, litigated claims]
    negative_case: [settled claim, settled claims]
    was_positive: [went to court, went to court]
    was_negative: [settled out of court, settled out of court]
    labels: [litigated, settled]
    period: within two years
    reader: the general counsel
    miss: a claim reaches court with no lawyer assigned early
    false_alarm: a lawyer spends time on a claim that would have settled
    miss_cost: 8000
    false_alarm_cost: 1000
    action: [early legal review, early legal reviews]
    target: [claim that is heading for court, claims that are heading for court]
    prevalence: [0.04, 0.25]
  high-cost-members:
    field: insurance
    setting: A health plan uses a model to flag members who are likely to have high costs.
    case: [member, members]
    positive_case: [high-cost member, high-cost members]
    negative_case: [low-cost member, low-cost members]
    was_positive: [had high costs, had high costs]
    was_negative: [had low costs, had low costs]
    labels: [high cost, low cost]
    period: in the next plan year
    reader: the director of care management
    miss: a member who needs a care manager goes without one
    false_alarm: a care manager is assigned where none is needed
    miss_cost: 3000
    false_alarm_cost: 600
    action: [care plan, care plans]
    target: [member who is heading for high costs, members who are heading for high costs]
    prevalence: [0.03, 0.20]
  roof-inspection:
    field: insurance
    setting: A home insurer uses a model to flag damaged roofs in aerial photos taken after a hailstorm.
    case: [roof, roofs]
    positive_case: [damaged roof, damaged roofs]
    negative_case: [sound roof, sound roofs]
    was_positive: [was damaged, were damaged]
    was_negative: [was sound, were sound]
    labels: [damaged, sound]
    period: according to an inspection within 30 days
    reader: the catastrophe claims manager
    miss: a damaged roof is left to leak
    false_alarm: an adjuster drives out to a sound roof
    miss_cost: 800
    false_alarm_cost: 250
    action: [site visit, site visits]
    prevalence: [0.15, 0.80]
  quote-conversion:
    field: insurance
    setting: A travel insurer uses a model to flag quotes that are likely to be accepted.
    case: [quote, quotes]
    positive_case: [accepted quote, accepted quotes]
    negative_case: [declined quote, declined quotes]
    was_positive: [was accepted, were accepted]
    was_negative: [was declined, were declined]
    labels: [accepted, declined]
    period: within 14 days
    reader: the sales director
    miss: a likely buyer gets no follow-up
    false_alarm: an agent chases a quote that goes nowhere
    miss_cost: 40
    false_alarm_cost: 20
    action: [sales call, sales calls]
    target: [quote that can be won, quotes that can be won]
    prevalence: [0.15, 0.60]
  prolonged-absence:
    field: insurance
    setting: A workers' compensation insurer uses a model to flag injuries that are likely to keep a worker off the job for months.
    case: [injury, injuries]
    positive_case: [long-term injury, long-term injuries]
    negative_case: [short-term injury, short-term injuries]
    was_positive: [was long-term, were long-term]
    was_negative: [was short-term, were short-term]
    labels: [long-term, short-term]
    period: at the 90-day review
    reader: the head of rehabilitation
    miss: a worker gets rehabilitation too late
    false_alarm: a nurse is assigned to a worker who would soon have recovered
    miss_cost: 6000
    false_alarm_cost: 1200
    action: [nurse referral, nurse referrals]
    target: [injury that is set to be long-term, injuries that are set to be long-term]
    prevalence: [0.10, 0.40]
  card-fraud:
    field: finance
    setting: A card issuer uses a model to flag online payments that may be unauthorized.
    case: [payment, payments]
    positive_case: [unauthorized payment, unauthorized payments]
    negative_case: [genuine payment, genuine payments]
    was_positive: [was unauthorized, were unauthorized]
    was_negative: [was genuine, were genuine]
    labels: [unauthorized, genuine]
    period: according to a review after 60 days
    reader: the head of payments
    miss: the issuer refunds a stolen amount
    false_alarm: a customer's own purchase is blocked
    miss_cost: 300
    false_alarm_cost: 20
    action: [security check, security checks]
    prevalence: [0.005, 0.05]
  loan-default:
    field: finance
    setting: A lender uses a model to flag loans that are likely to default.
    case: [loan, loans]
    positive_case: [defaulted loan, defaulted loans]
    negative_case: [repaid loan, repaid loans]
    was_positive: [defaulted, defaulted]
    was_negative: [was repaid, were repaid]
    labels: [defaulted, repaid]
    period: within the one-year term
    reader: the chief credit officer
    miss: a loan defaults with no early help offered
    false_alarm: a reliable borrower is put on a watch list
    miss_cost: 3000
    false_alarm_cost: 200
    action: [credit review, credit reviews]
    target: [loan that is heading for default, loans that are heading for default]
    prevalence: [0.02, 0.20]
  tax-audit:
    field: finance
    setting: A tax office uses a model to flag returns that may understate income.
    case: [return, returns]
    positive_case: [understated return, understated returns]
    negative_case: [compliant return, compliant returns]
    was_positive: [was understated, were understated]
    was_negative: [was compliant, were compliant]
    labels: [understated, compliant]
    period: according to an audit that year
    reader: the head of compliance
    miss: tax that is owed goes uncollected
    false_alarm: an honest taxpayer is questioned
    miss_cost: 3000
    false_alarm_cost: 800
    action: [inquiry, inquiries]
    prevalence: [0.05, 0.35]
  diabetes-screening:
    field: health
    tool: test
    setting: A clinic uses a finger-prick test to flag patients who may have diabetes.
    case: [patient, patients]
    positive_case: [patient with diabetes, patients with diabetes]
    negative_case: [patient without diabetes, patients without diabetes]
    was_positive: [had diabetes, had diabetes]
    was_negative: [was free of diabetes, were free of diabetes]
    labels: [diabetes, no diabetes]
    period: at a laboratory check within a month
    reader: the medical director
    miss: a patient's diabetes goes untreated
    false_alarm: a healthy patient is called back for more tests
    miss_cost: 1500
    false_alarm_cost: 100
    action: [callback, callbacks]
    prevalence: [0.03, 0.25]
  glaucoma-screening:
    field: health
    tool: test
    setting: An eye clinic uses a quick imaging test to flag patients who may have glaucoma.
    case: [patient, patients]
    positive_case: [patient with glaucoma, patients with glaucoma]
    negative_case: [patient without glaucoma, patients without glaucoma]
    was_positive: [had glaucoma, had glaucoma]
    was_negative: [was free of glaucoma, were free of glaucoma]
    labels: [glaucoma, no glaucoma]
    period: at a full eye examination within six weeks
    reader: the clinic's director
    miss: a patient slowly loses sight
    false_alarm: a healthy patient is referred to a specialist
    miss_cost: 4000
    false_alarm_cost: 200
    action: [referral, referrals]
    prevalence: [0.01, 0.10]
  strep-swabs:
    field: health
    tool: test
    setting: An urgent-care center uses a rapid test to flag throat swabs that may carry a strep infection.
    case: [swab, swabs]
    positive_case: [infected swab, infected swabs]
    negative_case: [uninfected swab, uninfected swabs]
    was_positive: [was infected, were infected]
    was_negative: [was uninfected, were uninfected]
    labels: [infected, uninfected]
    period: according to a 48-hour culture
    reader: the lead physician
    miss: an infection goes untreated
    false_alarm: a patient takes antibiotics for nothing
    miss_cost: 120
    false_alarm_cost: 60
    action: [prescription, prescriptions]
    prevalence: [0.10, 0.45]
  readmission:
    field: health
    setting: A hospital uses a model to flag patients who are likely to be readmitted after discharge.
    case: [patient, patients]
    positive_case: [readmitted patient, readmitted patients]
    negative_case: [non-readmitted patient, non-readmitted patients]
    was_positive: [was readmitted, were readmitted]
    was_negative: [avoided readmission, avoided readmission]
    labels: [readmitted, not readmitted]
    period: within 30 days of discharge
    reader: the chief nursing officer
    miss: a patient at risk goes home with no follow-up
    false_alarm: a nurse visits a patient who was recovering well
    miss_cost: 2500
    false_alarm_cost: 250
    action: [home visit, home visits]
    target: [patient who is heading for readmission, patients who are heading for readmission]
    prevalence: [0.08, 0.25]
  pump-maintenance:
    field: industry
    setting: A water utility uses a model to flag pumps that are likely to fail.
    case: [pump, pumps]
    positive_case: [failed pump, failed pumps]
    negative_case: [working pump, working pumps]
    was_positive: [failed, failed]
    was_negative: [kept working, kept working]
    labels: [failed, working]
    period: within the next quarter
    reader: the maintenance manager
    miss: a pump fails without warning
    false_alarm: a crew services a healthy pump
    miss_cost: 6000
    false_alarm_cost: 600
    action: [service visit, service visits]
    target: [pump that is about to fail, pumps that are about to fail]
    prevalence: [0.02, 0.15]
  weld-inspection:
    field: industry
    tool: test
    setting: A shipyard uses an ultrasound test to flag welds that may be cracked.
    case: [weld, welds]
    positive_case: [cracked weld, cracked welds]
    negative_case: [sound weld, sound welds]
    was_positive: [was cracked, were cracked]
    was_negative: [was sound, were sound]
    labels: [cracked, sound]
    period: according to an X-ray that week
    reader: the quality manager
    miss: a cracked weld goes to sea
    false_alarm: a sound weld is cut out and redone
    miss_cost: 10000
    false_alarm_cost: 800
    action: [repair, repairs]
    prevalence: [0.01, 0.12]
  late-shipments:
    field: industry
    setting: A freight company uses a model to flag shipments that are likely to arrive late.
    case: [shipment, shipments]
    positive_case: [late shipment, late shipments]
    negative_case: [on-time shipment, on-time shipments]
    was_positive: [arrived late, arrived late]
    was_negative: [arrived on time, arrived on time]
    labels: [late, on time]
    period: according to that month's delivery log
    reader: the operations director
    miss: a customer gets no warning of a delay
    false_alarm: express freight is bought for nothing
    miss_cost: 100
    false_alarm_cost: 150
    action: [express upgrade, express upgrades]
    target: [shipment that is running late, shipments that are running late]
    prevalence: [0.08, 0.40]
  spam-filter:
    field: technology
    setting: A mail provider uses a model to flag messages that may be spam.
    case: [message, messages]
    positive_case: [spam message, spam messages]
    negative_case: [genuine message, genuine messages]
    was_positive: [was spam, were spam]
    was_negative: [was genuine, were genuine]
    labels: [spam, genuine]
    period: according to a review within a week
    reader: the product manager
    miss: spam reaches an inbox
    false_alarm: a genuine message is hidden in the junk folder
    miss_cost: 1
    false_alarm_cost: 4
    action: [manual review, manual reviews]
    prevalence: [0.25, 0.85]
