<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gece Vardiyası'nda bu haftaki konuğumuz yirmi dört yaşındaki Berkay</Text><BeginOffset>47</BeginOffset><EndOffset>114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi stüdyoya doğrudan işten geldi, montu hâlâ ıslak</Text><BeginOffset>116</BeginOffset><EndOffset>171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi stüdyoya doğrudan işten geldi, montu hâlâ ıslak</Text><BeginOffset>116</BeginOffset><EndOffset>171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berkay, sen bu işe nasıl başladın</Text><BeginOffset>173</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>192</BeginOffset><EndOffset>197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya abi, şöyle, ben aslında harita teknikeriyim. Mezun olduktan sonra sekiz ay iş aradım ve kırka yakın yere özgeçmiş bıraktım. Hepsi üç yıl tecrübe istiyor. Evde de babamla aynı saatte kahvaltı etmek, nasıl diyeyim, ağır gelmeye başladı. Adam bir şey demiyor ama sen çayı karıştırışından anlıyorsun. Kuzenim askere giderken motorunu bana bıraktı, ben de iki ay idare ederim diye başladım</Text><BeginOffset>208</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berkay, sen bu işe nasıl başladın</Text><BeginOffset>173</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ya abi, şöyle, ben aslında harita teknikeriyim</Text><BeginOffset>208</BeginOffset><EndOffset>254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mezun olduktan sonra sekiz ay iş aradım ve kırka yakın yere özgeçmiş bıraktım</Text><BeginOffset>256</BeginOffset><EndOffset>333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>271</BeginOffset><EndOffset>276</EndOffset></Span></Conn>
    <Arg1><Span><Text>sekiz ay iş aradım</Text><BeginOffset>277</BeginOffset><EndOffset>295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mezun olduktan</Text><BeginOffset>256</BeginOffset><EndOffset>270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>296</BeginOffset><EndOffset>298</EndOffset></Span></Conn>
    <Arg1><Span><Text>sekiz ay iş aradım</Text><BeginOffset>277</BeginOffset><EndOffset>295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırka yakın yere özgeçmiş bıraktım</Text><BeginOffset>299</BeginOffset><EndOffset>333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>sekiz ay iş aradım ve kırka yakın yere özgeçmiş bıraktım</Text><BeginOffset>277</BeginOffset><EndOffset>333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi üç yıl tecrübe istiyor</Text><BeginOffset>335</BeginOffset><EndOffset>363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Hepsi üç yıl tecrübe istiyor</Text><BeginOffset>335</BeginOffset><EndOffset>363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde de babamla aynı saatte kahvaltı etmek, nasıl diyeyim, ağır gelmeye başladı</Text><BeginOffset>365</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Evde de babamla aynı saatte kahvaltı etmek, nasıl diyeyim, ağır gelmeye başladı</Text><BeginOffset>365</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam bir şey demiyor ama sen çayı karıştırışından anlıyorsun</Text><BeginOffset>446</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>467</BeginOffset><EndOffset>470</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam bir şey demiyor</Text><BeginOffset>446</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sen çayı karıştırışından anlıyorsun</Text><BeginOffset>471</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Evde de babamla aynı saatte kahvaltı etmek, nasıl diyeyim, ağır gelmeye başladı. Adam bir şey demiyor ama sen çayı karıştırışından anlıyorsun</Text><BeginOffset>365</BeginOffset><EndOffset>506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzenim askere giderken motorunu bana bıraktı, ben de iki ay idare ederim diye başladım</Text><BeginOffset>508</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>523</BeginOffset><EndOffset>531</EndOffset></Span></Conn>
    <Arg1><Span><Text>motorunu bana bıraktı</Text><BeginOffset>532</BeginOffset><EndOffset>553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>askere giderken</Text><BeginOffset>516</BeginOffset><EndOffset>531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>559</BeginOffset><EndOffset>561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzenim askere giderken motorunu bana bıraktı</Text><BeginOffset>508</BeginOffset><EndOffset>553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>555</BeginOffset><EndOffset>558</EndOffset></Span><Span><Text>iki ay idare ederim diye başladım</Text><BeginOffset>562</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>582</BeginOffset><EndOffset>586</EndOffset></Span></Conn>
    <Arg1><Span><Text>başladım</Text><BeginOffset>587</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki ay idare ederim</Text><BeginOffset>562</BeginOffset><EndOffset>581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ben de iki ay idare ederim diye başladım</Text><BeginOffset>555</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte üçüncü sene bitiyor</Text><BeginOffset>597</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte üçüncü sene bitiyor</Text><BeginOffset>597</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sosyal medyada kuryelerin mühendisten fazla kazandığı yazılıyor</Text><BeginOffset>623</BeginOffset><EndOffset>686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sosyal medyada kuryelerin mühendisten fazla kazandığı yazılıyor</Text><BeginOffset>623</BeginOffset><EndOffset>686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ha, o ekran görüntüleri, evet</Text><BeginOffset>688</BeginOffset><EndOffset>717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ha, o ekran görüntüleri, evet</Text><BeginOffset>688</BeginOffset><EndOffset>717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rakam doğru, yalnız o rakam ciro</Text><BeginOffset>719</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>732</BeginOffset><EndOffset>738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rakam doğru</Text><BeginOffset>719</BeginOffset><EndOffset>730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o rakam ciro</Text><BeginOffset>739</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>yalnız o rakam ciro</Text><BeginOffset>732</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz kâğıt üstünde işçi değiliz, hepimiz şirket sahibiyiz</Text><BeginOffset>753</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>811</BeginOffset><EndOffset>815</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz kâğıt üstünde işçi değiliz, hepimiz şirket sahibiyiz</Text><BeginOffset>753</BeginOffset><EndOffset>809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşında bir iş insanı oturuyor şu an</Text><BeginOffset>816</BeginOffset><EndOffset>853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Biz kâğıt üstünde işçi değiliz, hepimiz şirket sahibiyiz. Yani karşında bir iş insanı oturuyor şu an</Text><BeginOffset>753</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benzini, lastiği, sigorta primini, muhasebeciyi, üstümdeki şu firmanın logosu olan montu bile ben ödüyorum</Text><BeginOffset>855</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Benzini, lastiği, sigorta primini, muhasebeciyi, üstümdeki şu firmanın logosu olan montu bile ben ödüyorum</Text><BeginOffset>855</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini düşünce elinde normal bir maaştan biraz fazlası kalıyor</Text><BeginOffset>963</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünce</Text><BeginOffset>971</BeginOffset><EndOffset>978</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinde normal bir maaştan biraz fazlası kalıyor</Text><BeginOffset>979</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini düşünce</Text><BeginOffset>963</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>elinde normal bir maaştan biraz fazlası kalıyor</Text><BeginOffset>979</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu da haftada altı gün, günde on iki saat çalışırsan görüyorsun</Text><BeginOffset>1028</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışırsan</Text><BeginOffset>1071</BeginOffset><EndOffset>1081</EndOffset></Span></Conn>
    <Arg1><Span><Text>görüyorsun</Text><BeginOffset>1082</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu da haftada altı gün, günde on iki saat çalışırsan</Text><BeginOffset>1028</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Onu da haftada altı gün, günde on iki saat çalışırsan görüyorsun</Text><BeginOffset>1028</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta olduğun gün gelir sıfır, masraf ise aynen devam</Text><BeginOffset>1094</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1132</BeginOffset><EndOffset>1135</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasta olduğun gün gelir sıfır</Text><BeginOffset>1094</BeginOffset><EndOffset>1123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>masraf</Text><BeginOffset>1125</BeginOffset><EndOffset>1131</EndOffset></Span><Span><Text>aynen devam</Text><BeginOffset>1136</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hasta olduğun gün gelir sıfır, masraf ise aynen devam</Text><BeginOffset>1094</BeginOffset><EndOffset>1147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüler de sizden çok şikâyetçi</Text><BeginOffset>1149</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Sürücüler de sizden çok şikâyetçi</Text><BeginOffset>1149</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bu kadar hızlı gidiyorsunuz</Text><BeginOffset>1184</BeginOffset><EndOffset>1217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>1184</BeginOffset><EndOffset>1189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü sistem öyle kurulmuş</Text><BeginOffset>1219</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bu kadar hızlı gidiyorsunuz</Text><BeginOffset>1184</BeginOffset><EndOffset>1217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1219</BeginOffset><EndOffset>1224</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neden bu kadar hızlı gidiyorsunuz</Text><BeginOffset>1184</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sistem öyle kurulmuş</Text><BeginOffset>1225</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü sistem öyle kurulmuş</Text><BeginOffset>1219</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse sana açık açık kırmızıda geç demiyor, aksine her sabah telefona güvenli sürüşler diye mesaj geliyor. Ama kırk paketi tamamlayana ayrı bir prim var</Text><BeginOffset>1247</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>aksine</Text><BeginOffset>1291</BeginOffset><EndOffset>1297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse sana açık açık kırmızıda geç demiyor</Text><BeginOffset>1247</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah telefona güvenli sürüşler diye mesaj geliyor</Text><BeginOffset>1298</BeginOffset><EndOffset>1352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1354</BeginOffset><EndOffset>1357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse sana açık açık kırmızıda geç demiyor, aksine her sabah telefona güvenli sürüşler diye mesaj geliyor</Text><BeginOffset>1247</BeginOffset><EndOffset>1352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk paketi tamamlayana ayrı bir prim var</Text><BeginOffset>1358</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Ama kırk paketi tamamlayana ayrı bir prim var</Text><BeginOffset>1354</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat gece on bir olmuş, sen otuz yedidesin, restoran da siparişi yirmi dakika geç çıkarmış. Ya o primi yakacaksın ya da ters yöne gireceksin</Text><BeginOffset>1401</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Saat gece on bir olmuş, sen otuz yedidesin, restoran da siparişi yirmi dakika geç çıkarmış</Text><BeginOffset>1401</BeginOffset><EndOffset>1491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya o primi yakacaksın ya da ters yöne gireceksin</Text><BeginOffset>1493</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>1493</BeginOffset><EndOffset>1495</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1515</BeginOffset><EndOffset>1520</EndOffset></Span></Conn>
    <Arg1><Span><Text>o primi yakacaksın</Text><BeginOffset>1496</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ters yöne gireceksin</Text><BeginOffset>1521</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Saat gece on bir olmuş, sen otuz yedidesin, restoran da siparişi yirmi dakika geç çıkarmış. Ya o primi yakacaksın ya da ters yöne gireceksin</Text><BeginOffset>1401</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Savunmak için söylemiyorum bunu, yanlış anlaşılmasın</Text><BeginOffset>1543</BeginOffset><EndOffset>1595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1552</BeginOffset><EndOffset>1556</EndOffset></Span></Conn>
    <Arg1><Span><Text>söylemiyorum bunu, yanlış anlaşılmasın</Text><BeginOffset>1557</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Savunmak</Text><BeginOffset>1543</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Savunmak için söylemiyorum bunu, yanlış anlaşılmasın</Text><BeginOffset>1543</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaldırımdan gidene ben de sinir oluyorum</Text><BeginOffset>1597</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sonuçta</Text><BeginOffset>1639</BeginOffset><EndOffset>1646</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaldırımdan gidene ben de sinir oluyorum</Text><BeginOffset>1597</BeginOffset><EndOffset>1637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim annem de o kaldırımda yürüyor</Text><BeginOffset>1647</BeginOffset><EndOffset>1682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaldırımdan gidene ben de sinir oluyorum, sonuçta benim annem de o kaldırımda yürüyor</Text><BeginOffset>1597</BeginOffset><EndOffset>1682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kaza yaptın mı</Text><BeginOffset>1684</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>1700</BeginOffset><EndOffset>1702</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kere, geçen kasımda</Text><BeginOffset>1704</BeginOffset><EndOffset>1727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kaza yaptın mı</Text><BeginOffset>1684</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir kere, geçen kasımda</Text><BeginOffset>1704</BeginOffset><EndOffset>1727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmur yeni başlamıştı, tramvay rayının üstünde ön teker bir gitti, ben kendimi otobüs durağının dibinde buldum</Text><BeginOffset>1729</BeginOffset><EndOffset>1840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Yağmur yeni başlamıştı, tramvay rayının üstünde ön teker bir gitti, ben kendimi otobüs durağının dibinde buldum</Text><BeginOffset>1729</BeginOffset><EndOffset>1840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köprücük kemiğim kırılmış, haberim yok</Text><BeginOffset>1842</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Köprücük kemiğim kırılmış, haberim yok</Text><BeginOffset>1842</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalkar kalkmaz ne yaptım biliyor musun</Text><BeginOffset>1882</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>Kalkar kalkmaz</Text><BeginOffset>1882</BeginOffset><EndOffset>1896</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne yaptım biliyor musun</Text><BeginOffset>1897</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalkar kalkmaz</Text><BeginOffset>1882</BeginOffset><EndOffset>1896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1897</BeginOffset><EndOffset>1899</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çantayı açıp çorbaya baktım</Text><BeginOffset>1922</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalkar kalkmaz ne yaptım biliyor musun</Text><BeginOffset>1882</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>1930</BeginOffset><EndOffset>1934</EndOffset></Span></Conn>
    <Arg1><Span><Text>çorbaya baktım</Text><BeginOffset>1935</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantayı açıp</Text><BeginOffset>1922</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>1951</BeginOffset><EndOffset>1956</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çantayı açıp çorbaya baktım</Text><BeginOffset>1922</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önemli olan oymuş gibi</Text><BeginOffset>1957</BeginOffset><EndOffset>1979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çantayı açıp çorbaya baktım. Sanki önemli olan oymuş gibi</Text><BeginOffset>1922</BeginOffset><EndOffset>1979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duraktaki bir teyze beni zorla oturttu ve ambulans gelene kadar şemsiyesini başımda tuttu</Text><BeginOffset>1981</BeginOffset><EndOffset>2070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2020</BeginOffset><EndOffset>2022</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duraktaki bir teyze beni zorla oturttu</Text><BeginOffset>1981</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ambulans gelene kadar şemsiyesini başımda tuttu</Text><BeginOffset>2023</BeginOffset><EndOffset>2070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2039</BeginOffset><EndOffset>2044</EndOffset></Span></Conn>
    <Arg1><Span><Text>şemsiyesini başımda tuttu</Text><BeginOffset>2045</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ambulans gelene</Text><BeginOffset>2020</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>2072</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duraktaki bir teyze beni zorla oturttu ve ambulans gelene kadar şemsiyesini başımda tuttu</Text><BeginOffset>1981</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon cebimde ötüyor, teslimatınız gecikiyor diye</Text><BeginOffset>2081</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Duraktaki bir teyze beni zorla oturttu ve ambulans gelene kadar şemsiyesini başımda tuttu. Bu arada telefon cebimde ötüyor, teslimatınız gecikiyor diye</Text><BeginOffset>1981</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi hafta evde yattım</Text><BeginOffset>2134</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Yedi hafta evde yattım</Text><BeginOffset>2134</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kiramı bizim bölgedeki çocuklar aralarında para toplayarak ödediler</Text><BeginOffset>2158</BeginOffset><EndOffset>2225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>toplayarak</Text><BeginOffset>2206</BeginOffset><EndOffset>2216</EndOffset></Span></Conn>
    <Arg1><Span><Text>ödediler</Text><BeginOffset>2217</BeginOffset><EndOffset>2225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralarında para toplayarak</Text><BeginOffset>2190</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kiramı bizim bölgedeki çocuklar aralarında para toplayarak ödediler</Text><BeginOffset>2158</BeginOffset><EndOffset>2225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunun soyadını bile bilmem, kasklarından tanırım</Text><BeginOffset>2227</BeginOffset><EndOffset>2277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğunun soyadını bile bilmem, kasklarından tanırım</Text><BeginOffset>2227</BeginOffset><EndOffset>2277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tekrar binmek zor olmadı mı</Text><BeginOffset>2279</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2304</BeginOffset><EndOffset>2306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oldu tabii, ilk hafta bisikletliler beni solluyordu</Text><BeginOffset>2308</BeginOffset><EndOffset>2359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tekrar binmek zor olmadı mı</Text><BeginOffset>2279</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Oldu tabii, ilk hafta bisikletliler beni solluyordu</Text><BeginOffset>2308</BeginOffset><EndOffset>2359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O caddeye hâlâ giremiyorum, iki kilometre fazladan dolaşıyorum</Text><BeginOffset>2361</BeginOffset><EndOffset>2423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>zaten</Text><BeginOffset>2431</BeginOffset><EndOffset>2436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oldu tabii, ilk hafta bisikletliler beni solluyordu. O caddeye hâlâ giremiyorum, iki kilometre fazladan dolaşıyorum</Text><BeginOffset>2308</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem</Text><BeginOffset>2425</BeginOffset><EndOffset>2430</EndOffset></Span><Span><Text>motoru sattığımı sanıyor, ona bir depoda sayım işi buldum dedim</Text><BeginOffset>2437</BeginOffset><EndOffset>2500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Annem zaten motoru sattığımı sanıyor, ona bir depoda sayım işi buldum dedim</Text><BeginOffset>2425</BeginOffset><EndOffset>2500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaskı her akşam alt kattaki berbere bırakıyorum ve eve öyle çıkıyorum</Text><BeginOffset>2502</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2550</BeginOffset><EndOffset>2552</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaskı her akşam alt kattaki berbere bırakıyorum</Text><BeginOffset>2502</BeginOffset><EndOffset>2549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve öyle çıkıyorum</Text><BeginOffset>2553</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaskı her akşam alt kattaki berbere bırakıyorum ve eve öyle çıkıyorum</Text><BeginOffset>2502</BeginOffset><EndOffset>2571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnşallah bu saatte uyumuştur</Text><BeginOffset>2573</BeginOffset><EndOffset>2601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İnşallah bu saatte uyumuştur</Text><BeginOffset>2573</BeginOffset><EndOffset>2601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyumadıysan anne, bu başka bir Berkay</Text><BeginOffset>2603</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Uyumadıysan</Text><BeginOffset>2603</BeginOffset><EndOffset>2614</EndOffset></Span></Conn>
    <Arg1><Span><Text>anne, bu başka bir Berkay</Text><BeginOffset>2615</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyumadıysan</Text><BeginOffset>2603</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uyumadıysan anne, bu başka bir Berkay</Text><BeginOffset>2603</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin sevdiğin bir tarafı yok mu peki</Text><BeginOffset>2642</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>2671</BeginOffset><EndOffset>2673</EndOffset></Span></Conn>
    <Arg1><Span><Text>Var, olmaz mı</Text><BeginOffset>2680</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin sevdiğin bir tarafı yok mu peki</Text><BeginOffset>2642</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>mesela</Text><BeginOffset>2739</BeginOffset><EndOffset>2745</EndOffset></Span></Conn>
    <Arg1><Span><Text>Var, olmaz mı</Text><BeginOffset>2680</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece ikide bomboş sahil yolundan eve dönmek</Text><BeginOffset>2695</BeginOffset><EndOffset>2738</EndOffset></Span><Span><Text>onun tadı hiçbir şeyde yok</Text><BeginOffset>2747</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>2775</BeginOffset><EndOffset>2781</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece ikide bomboş sahil yolundan eve dönmek mesela, onun tadı hiçbir şeyde yok</Text><BeginOffset>2695</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan tanıyorsun</Text><BeginOffset>2782</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir de insan tanıyorsun</Text><BeginOffset>2775</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim her perşembe tek kişilik sütlaç söyleyen bir amcam var, emekli hâkim</Text><BeginOffset>2800</BeginOffset><EndOffset>2874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim her perşembe tek kişilik sütlaç söyleyen bir amcam var, emekli hâkim</Text><BeginOffset>2800</BeginOffset><EndOffset>2874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörsüz binanın beşinci katında oturuyor</Text><BeginOffset>2876</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Asansörsüz binanın beşinci katında oturuyor</Text><BeginOffset>2876</BeginOffset><EndOffset>2919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence sütlacı sevdiği falan yok</Text><BeginOffset>2921</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2954</BeginOffset><EndOffset>2959</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence sütlacı sevdiği falan yok</Text><BeginOffset>2921</BeginOffset><EndOffset>2952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir keresinde dolabında açılmamış dört tane gördüm</Text><BeginOffset>2960</BeginOffset><EndOffset>3010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bence sütlacı sevdiği falan yok, çünkü bir keresinde dolabında açılmamış dört tane gördüm</Text><BeginOffset>2921</BeginOffset><EndOffset>3010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıda iki dakika maç konuşuyoruz, memleketi kurtarıyoruz</Text><BeginOffset>3012</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kapıda iki dakika maç konuşuyoruz, memleketi kurtarıyoruz</Text><BeginOffset>3012</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sipariş başkasına düşse bile arkadaşlar bana paslıyor</Text><BeginOffset>3071</BeginOffset><EndOffset>3126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>düşse bile</Text><BeginOffset>3091</BeginOffset><EndOffset>3101</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkadaşlar bana paslıyor</Text><BeginOffset>3102</BeginOffset><EndOffset>3126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sipariş başkasına düşse</Text><BeginOffset>3071</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O sipariş başkasına düşse bile arkadaşlar bana paslıyor</Text><BeginOffset>3071</BeginOffset><EndOffset>3126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl sonra kendini nerede görüyorsun</Text><BeginOffset>3128</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nerede</Text><BeginOffset>3150</BeginOffset><EndOffset>3156</EndOffset></Span></Conn>
    <Arg1><Span><Text>Motorun üstünde görmüyorum, onu biliyorum</Text><BeginOffset>3202</BeginOffset><EndOffset>3243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl sonra kendini nerede görüyorsun</Text><BeginOffset>3128</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Abi mülakat sorusu gibi oldu bu</Text><BeginOffset>3169</BeginOffset><EndOffset>3200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Motorun üstünde görmüyorum, onu biliyorum</Text><BeginOffset>3202</BeginOffset><EndOffset>3243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Motorun üstünde görmüyorum, onu biliyorum</Text><BeginOffset>3202</BeginOffset><EndOffset>3243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerim şimdiden elli yaşında</Text><BeginOffset>3245</BeginOffset><EndOffset>3275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Motorun üstünde görmüyorum, onu biliyorum. Dizlerim şimdiden elli yaşında</Text><BeginOffset>3202</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoran önlerinde beklerken kulaklıktan ders dinliyorum ve temmuzda memurluk sınavına gireceğim</Text><BeginOffset>3277</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>3296</BeginOffset><EndOffset>3305</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulaklıktan ders dinliyorum</Text><BeginOffset>3306</BeginOffset><EndOffset>3333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoran önlerinde beklerken</Text><BeginOffset>3277</BeginOffset><EndOffset>3305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3334</BeginOffset><EndOffset>3336</EndOffset></Span></Conn>
    <Arg1><Span><Text>Restoran önlerinde beklerken kulaklıktan ders dinliyorum</Text><BeginOffset>3277</BeginOffset><EndOffset>3333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temmuzda memurluk sınavına gireceğim</Text><BeginOffset>3337</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve temmuzda memurluk sınavına gireceğim</Text><BeginOffset>3334</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazanırsam tapu kadastroyu yazacağım</Text><BeginOffset>3375</BeginOffset><EndOffset>3411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Kazanırsam</Text><BeginOffset>3375</BeginOffset><EndOffset>3385</EndOffset></Span></Conn>
    <Arg1><Span><Text>tapu kadastroyu yazacağım</Text><BeginOffset>3386</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazanırsam</Text><BeginOffset>3375</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>tapu kadastroyu yazacağım</Text><BeginOffset>3386</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şehrin hangi sokağının haritada yanlış çizildiğini benden iyi bilen yoktur herhalde</Text><BeginOffset>3413</BeginOffset><EndOffset>3499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu şehrin hangi sokağının haritada yanlış çizildiğini benden iyi bilen yoktur herhalde</Text><BeginOffset>3413</BeginOffset><EndOffset>3499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyenlerden de tek ricam şu: Zile adınızı yazın, ne olur</Text><BeginOffset>3501</BeginOffset><EndOffset>3560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dinleyenlerden de tek ricam şu</Text><BeginOffset>3501</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zile adınızı yazın, ne olur</Text><BeginOffset>3533</BeginOffset><EndOffset>3560</EndOffset></Span></Arg2>
  </Relation>
</Document>
