<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dört yıl önce yerel gazeteye üç satırlık bir ilan verdim</Text><BeginOffset>29</BeginOffset><EndOffset>85</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlanda şöyle yazıyordu: "Koro kuruluyor, sadece şarkı söyleyemeyenler başvurabilir</Text><BeginOffset>87</BeginOffset><EndOffset>169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlanda şöyle yazıyordu: "Koro kuruluyor, sadece şarkı söyleyemeyenler başvurabilir</Text><BeginOffset>87</BeginOffset><EndOffset>169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En fazla on kişi bekliyordum, bu yüzden bir paket bisküvi almıştım</Text><BeginOffset>172</BeginOffset><EndOffset>238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>202</BeginOffset><EndOffset>211</EndOffset></Span></Conn>
    <Arg1><Span><Text>En fazla on kişi bekliyordum</Text><BeginOffset>172</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir paket bisküvi almıştım</Text><BeginOffset>212</BeginOffset><EndOffset>238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>En fazla on kişi bekliyordum, bu yüzden bir paket bisküvi almıştım</Text><BeginOffset>172</BeginOffset><EndOffset>238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam kilisenin bodrumuna indiğimde merdivenlerde yüz otuz kişi vardı</Text><BeginOffset>240</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indiğimde</Text><BeginOffset>268</BeginOffset><EndOffset>277</EndOffset></Span></Conn>
    <Arg1><Span><Text>merdivenlerde yüz otuz kişi vardı</Text><BeginOffset>278</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam kilisenin bodrumuna indiğimde</Text><BeginOffset>240</BeginOffset><EndOffset>277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>merdivenlerde yüz otuz kişi vardı</Text><BeginOffset>278</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında cerrahlar, otobüs şoförleri ve bir ağır ceza hâkimi bulunuyordu</Text><BeginOffset>313</BeginOffset><EndOffset>387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aralarında cerrahlar, otobüs şoförleri ve bir ağır ceza hâkimi bulunuyordu</Text><BeginOffset>313</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi bir suçu itiraf etmeye gelmiş gibi yere bakıyordu</Text><BeginOffset>389</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>425</BeginOffset><EndOffset>429</EndOffset></Span></Conn>
    <Arg1><Span><Text>yere bakıyordu</Text><BeginOffset>430</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir suçu itiraf etmeye gelmiş</Text><BeginOffset>395</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>446</BeginOffset><EndOffset>448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi bir suçu itiraf etmeye gelmiş gibi yere bakıyordu</Text><BeginOffset>389</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her biri, daha paltosunu çıkarmadan, bana aynı şeyi söyledi</Text><BeginOffset>449</BeginOffset><EndOffset>508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>çıkarmadan</Text><BeginOffset>474</BeginOffset><EndOffset>484</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana aynı şeyi söyledi</Text><BeginOffset>486</BeginOffset><EndOffset>508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha paltosunu çıkarmadan</Text><BeginOffset>459</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bana aynı şeyi söyledi</Text><BeginOffset>486</BeginOffset><EndOffset>508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama ben gerçekten söyleyemiyorum</Text><BeginOffset>511</BeginOffset><EndOffset>543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ve her biri, daha paltosunu çıkarmadan, bana aynı şeyi söyledi: "Ama ben gerçekten söyleyemiyorum</Text><BeginOffset>446</BeginOffset><EndOffset>543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara bunu nereden bildiklerini sordum</Text><BeginOffset>546</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onlara bunu nereden bildiklerini sordum</Text><BeginOffset>546</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanılmaz olan şu ki neredeyse hepsi bana bir tarih ve bir isim verebiliyordu</Text><BeginOffset>587</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>İnanılmaz olan şu ki neredeyse hepsi bana bir tarih ve bir isim verebiliyordu</Text><BeginOffset>587</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hikâye hep aynıydı</Text><BeginOffset>666</BeginOffset><EndOffset>684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hikâye hep aynıydı</Text><BeginOffset>666</BeginOffset><EndOffset>684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi sekiz yaşlarındasınız, yıl sonu gösterisi için prova yapılıyor ve siz avazınız çıktığı kadar bağırıyorsunuz. Öğretmen sıraların arasında dolaşıyor, önünüzde duruyor ve eğilip fısıldıyor: "Sen sadece ağzını oynat, tatlım</Text><BeginOffset>686</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yedi sekiz yaşlarındasınız</Text><BeginOffset>686</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıl sonu gösterisi için prova yapılıyor</Text><BeginOffset>714</BeginOffset><EndOffset>753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>754</BeginOffset><EndOffset>756</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıl sonu gösterisi için prova yapılıyor</Text><BeginOffset>714</BeginOffset><EndOffset>753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz avazınız çıktığı kadar bağırıyorsunuz</Text><BeginOffset>757</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>778</BeginOffset><EndOffset>783</EndOffset></Span></Conn>
    <Arg1><Span><Text>bağırıyorsunuz</Text><BeginOffset>784</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>avazınız çıktığı</Text><BeginOffset>761</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>ve siz avazınız çıktığı kadar bağırıyorsunuz</Text><BeginOffset>754</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmen sıraların arasında dolaşıyor, önünüzde duruyor ve eğilip fısıldıyor: "Sen sadece ağzını oynat, tatlım</Text><BeginOffset>800</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğretmen sıraların arasında dolaşıyor</Text><BeginOffset>800</BeginOffset><EndOffset>837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önünüzde duruyor</Text><BeginOffset>839</BeginOffset><EndOffset>855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>856</BeginOffset><EndOffset>858</EndOffset></Span></Conn>
    <Arg1><Span><Text>önünüzde duruyor</Text><BeginOffset>839</BeginOffset><EndOffset>855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğilip fısıldıyor: "Sen sadece ağzını oynat, tatlım</Text><BeginOffset>859</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>eğilip</Text><BeginOffset>859</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>fısıldıyor: "Sen sadece ağzını oynat, tatlım</Text><BeginOffset>866</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve eğilip</Text><BeginOffset>856</BeginOffset><EndOffset>865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>fısıldıyor: "Sen sadece ağzını oynat, tatlım</Text><BeginOffset>866</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu cümle dört saniye sürüyor</Text><BeginOffset>913</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>943</BeginOffset><EndOffset>948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu cümle dört saniye sürüyor</Text><BeginOffset>913</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o odada, onun yüzünden altmış yıldır doğum günlerinde bile susan insanlar vardı</Text><BeginOffset>949</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Fakat o odada, onun yüzünden altmış yıldır doğum günlerinde bile susan insanlar vardı</Text><BeginOffset>943</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın, sesi onlara da bulaşır diye üç çocuğuna tek bir ninni söylememişti</Text><BeginOffset>1030</BeginOffset><EndOffset>1107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1064</BeginOffset><EndOffset>1068</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç çocuğuna tek bir ninni söylememişti</Text><BeginOffset>1069</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesi onlara da bulaşır</Text><BeginOffset>1041</BeginOffset><EndOffset>1063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kadın, sesi onlara da bulaşır diye üç çocuğuna tek bir ninni söylememişti</Text><BeginOffset>1030</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu insanların kulağında gerçekten bir sorun var mı</Text><BeginOffset>1109</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>1162</BeginOffset><EndOffset>1164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğunlukla hayır</Text><BeginOffset>1166</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu insanların kulağında gerçekten bir sorun var mı</Text><BeginOffset>1109</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çoğunlukla hayır</Text><BeginOffset>1166</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notaları birbirinden ayıramayan küçük bir grup elbette var, ancak bunlar nüfusun yüzde birkaçını geçmiyor</Text><BeginOffset>1184</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1244</BeginOffset><EndOffset>1249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Notaları birbirinden ayıramayan küçük bir grup elbette var</Text><BeginOffset>1184</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar nüfusun yüzde birkaçını geçmiyor</Text><BeginOffset>1250</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Notaları birbirinden ayıramayan küçük bir grup elbette var, ancak bunlar nüfusun yüzde birkaçını geçmiyor</Text><BeginOffset>1184</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yanlış söylediğinizi duyabiliyorsanız kulağınız gayet iyi çalışıyor demektir</Text><BeginOffset>1291</BeginOffset><EndOffset>1372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>duyabiliyorsanız</Text><BeginOffset>1317</BeginOffset><EndOffset>1333</EndOffset></Span></Conn>
    <Arg1><Span><Text>kulağınız gayet iyi çalışıyor demektir</Text><BeginOffset>1334</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yanlış söylediğinizi duyabiliyorsanız</Text><BeginOffset>1291</BeginOffset><EndOffset>1333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>kulağınız gayet iyi çalışıyor demektir</Text><BeginOffset>1334</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun, duyduğunuz sesi boğazınızdaki küçücük kaslara tarif edememeniz</Text><BeginOffset>1374</BeginOffset><EndOffset>1443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1445</BeginOffset><EndOffset>1449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun, duyduğunuz sesi boğazınızdaki küçücük kaslara tarif edememeniz</Text><BeginOffset>1374</BeginOffset><EndOffset>1443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şarkı söylemek bir çöp kutusuna kâğıt atmaya benziyor</Text><BeginOffset>1450</BeginOffset><EndOffset>1503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani şarkı söylemek bir çöp kutusuna kâğıt atmaya benziyor</Text><BeginOffset>1445</BeginOffset><EndOffset>1503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atarsınız, ıskalarsınız ve bir dahaki sefere biraz daha sola nişan alırsınız</Text><BeginOffset>1505</BeginOffset><EndOffset>1581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Atarsınız</Text><BeginOffset>1505</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ıskalarsınız</Text><BeginOffset>1516</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1529</BeginOffset><EndOffset>1531</EndOffset></Span></Conn>
    <Arg1><Span><Text>ıskalarsınız</Text><BeginOffset>1516</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dahaki sefere biraz daha sola nişan alırsınız</Text><BeginOffset>1532</BeginOffset><EndOffset>1581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Atarsınız, ıskalarsınız ve bir dahaki sefere biraz daha sola nişan alırsınız</Text><BeginOffset>1505</BeginOffset><EndOffset>1581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı çocuklar bunu üç yaşında tutturur, bazıları ise on yaşında</Text><BeginOffset>1583</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1632</BeginOffset><EndOffset>1635</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı çocuklar bunu üç yaşında tutturur</Text><BeginOffset>1583</BeginOffset><EndOffset>1621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları</Text><BeginOffset>1623</BeginOffset><EndOffset>1631</EndOffset></Span><Span><Text>on yaşında</Text><BeginOffset>1636</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazı çocuklar bunu üç yaşında tutturur, bazıları ise on yaşında</Text><BeginOffset>1583</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topu atamayan bir çocuğa daha fazla top veriyoruz</Text><BeginOffset>1648</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1699</BeginOffset><EndOffset>1703</EndOffset></Span></Conn>
    <Arg1><Span><Text>Topu atamayan bir çocuğa daha fazla top veriyoruz</Text><BeginOffset>1648</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>notayı tutturamayan çocuğun elinden topu sonsuza kadar alıyoruz</Text><BeginOffset>1704</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1769</BeginOffset><EndOffset>1778</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun, duyduğunuz sesi boğazınızdaki küçücük kaslara tarif edememeniz. Yani şarkı söylemek bir çöp kutusuna kâğıt atmaya benziyor. Atarsınız, ıskalarsınız ve bir dahaki sefere biraz daha sola nişan alırsınız. Bazı çocuklar bunu üç yaşında tutturur, bazıları ise on yaşında. Topu atamayan bir çocuğa daha fazla top veriyoruz. Oysa notayı tutturamayan çocuğun elinden topu sonsuza kadar alıyoruz</Text><BeginOffset>1374</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk iki ay hiç şarkı söylemedik</Text><BeginOffset>1779</BeginOffset><EndOffset>1810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ilk iki ay hiç şarkı söylemedik</Text><BeginOffset>1769</BeginOffset><EndOffset>1810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ambulans taklidi yaptık, esnedik, sokağın karşısındaki hayalî bir köpeğe seslendik</Text><BeginOffset>1812</BeginOffset><EndOffset>1894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ambulans taklidi yaptık</Text><BeginOffset>1812</BeginOffset><EndOffset>1835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>esnedik</Text><BeginOffset>1837</BeginOffset><EndOffset>1844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>esnedik</Text><BeginOffset>1837</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokağın karşısındaki hayalî bir köpeğe seslendik</Text><BeginOffset>1846</BeginOffset><EndOffset>1894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1896</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ambulans taklidi yaptık, esnedik, sokağın karşısındaki hayalî bir köpeğe seslendik</Text><BeginOffset>1812</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi değiştiren küçük bir numara keşfettim</Text><BeginOffset>1902</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra her şeyi değiştiren küçük bir numara keşfettim</Text><BeginOffset>1896</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normalde öğretmen piyanoda bir nota çalar ve öğrenciden onu bulmasını ister. Ben bunun tersini denedim</Text><BeginOffset>1950</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1992</BeginOffset><EndOffset>1994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normalde öğretmen piyanoda bir nota çalar</Text><BeginOffset>1950</BeginOffset><EndOffset>1991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrenciden onu bulmasını ister</Text><BeginOffset>1995</BeginOffset><EndOffset>2025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Normalde öğretmen piyanoda bir nota çalar ve öğrenciden onu bulmasını ister</Text><BeginOffset>1950</BeginOffset><EndOffset>2025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunun tersini denedim</Text><BeginOffset>2027</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ben bunun tersini denedim</Text><BeginOffset>2027</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan herhangi bir ses çıkarmalarını istedim ve yanlarına gidip ben onların notasını söyledim</Text><BeginOffset>2054</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2102</BeginOffset><EndOffset>2104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlardan herhangi bir ses çıkarmalarını istedim</Text><BeginOffset>2054</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlarına gidip ben onların notasını söyledim</Text><BeginOffset>2105</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2115</BeginOffset><EndOffset>2120</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben onların notasını söyledim</Text><BeginOffset>2121</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve yanlarına gidip</Text><BeginOffset>2102</BeginOffset><EndOffset>2120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Onlardan herhangi bir ses çıkarmalarını istedim ve yanlarına gidip ben onların notasını söyledim</Text><BeginOffset>2054</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ses tam olarak üst üste geldiği zaman göğsünüzde bir titreşim hissedersiniz</Text><BeginOffset>2152</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2188</BeginOffset><EndOffset>2193</EndOffset></Span></Conn>
    <Arg1><Span><Text>göğsünüzde bir titreşim hissedersiniz</Text><BeginOffset>2194</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ses tam olarak üst üste geldiği</Text><BeginOffset>2152</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2233</BeginOffset><EndOffset>2238</EndOffset></Span></Conn>
    <Arg1><Span><Text>göğsünüzde bir titreşim hissedersiniz</Text><BeginOffset>2194</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oda birden genişler</Text><BeginOffset>2239</BeginOffset><EndOffset>2258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki ses tam olarak üst üste geldiği zaman göğsünüzde bir titreşim hissedersiniz. Sanki oda birden genişler</Text><BeginOffset>2152</BeginOffset><EndOffset>2258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar o duyguyu hiç tatmadıkları için neyi aradıklarını bilmiyorlardı</Text><BeginOffset>2260</BeginOffset><EndOffset>2335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2299</BeginOffset><EndOffset>2303</EndOffset></Span></Conn>
    <Arg1><Span><Text>neyi aradıklarını bilmiyorlardı</Text><BeginOffset>2304</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o duyguyu hiç tatmadıkları</Text><BeginOffset>2272</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu insanlar o duyguyu hiç tatmadıkları için neyi aradıklarını bilmiyorlardı</Text><BeginOffset>2260</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâkim bunu ilk hissettiğinde korkup sustu</Text><BeginOffset>2337</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hissettiğinde</Text><BeginOffset>2352</BeginOffset><EndOffset>2365</EndOffset></Span></Conn>
    <Arg1><Span><Text>korkup sustu</Text><BeginOffset>2366</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu ilk hissettiğinde</Text><BeginOffset>2343</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>korkup</Text><BeginOffset>2366</BeginOffset><EndOffset>2372</EndOffset></Span></Conn>
    <Arg1><Span><Text>sustu</Text><BeginOffset>2373</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkup</Text><BeginOffset>2366</BeginOffset><EndOffset>2372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>korkup sustu</Text><BeginOffset>2366</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O neydi?" diye sordu</Text><BeginOffset>2381</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>O neydi?" diye sordu</Text><BeginOffset>2381</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim ki, "O bir fa diyezdi, Sayın Yargıç</Text><BeginOffset>2403</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dedim ki, "O bir fa diyezdi, Sayın Yargıç</Text><BeginOffset>2403</BeginOffset><EndOffset>2444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size iki kayıt dinleteceğim</Text><BeginOffset>2447</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size iki kayıt dinleteceğim</Text><BeginOffset>2447</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlki, birlikte söylediğimiz ilk şarkı</Text><BeginOffset>2476</BeginOffset><EndOffset>2513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlki, birlikte söylediğimiz ilk şarkı</Text><BeginOffset>2476</BeginOffset><EndOffset>2513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olduğunu çıkaramadıysanız üzülmeyin, biz de emin değiliz</Text><BeginOffset>2523</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>çıkaramadıysanız</Text><BeginOffset>2535</BeginOffset><EndOffset>2551</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzülmeyin</Text><BeginOffset>2552</BeginOffset><EndOffset>2561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olduğunu çıkaramadıysanız</Text><BeginOffset>2523</BeginOffset><EndOffset>2551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>üzülmeyin</Text><BeginOffset>2552</BeginOffset><EndOffset>2561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz de emin değiliz</Text><BeginOffset>2563</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ne olduğunu çıkaramadıysanız üzülmeyin, biz de emin değiliz</Text><BeginOffset>2523</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da aynı insanların on sekiz ay sonraki hali</Text><BeginOffset>2597</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>İlki, birlikte söylediğimiz ilk şarkı</Text><BeginOffset>2476</BeginOffset><EndOffset>2513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da aynı insanların on sekiz ay sonraki hali</Text><BeginOffset>2597</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu da aynı insanların on sekiz ay sonraki hali</Text><BeginOffset>2597</BeginOffset><EndOffset>2643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikkatli dinlerseniz hâlâ epeyce yanlış nota duyarsınız</Text><BeginOffset>2664</BeginOffset><EndOffset>2719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dinlerseniz</Text><BeginOffset>2673</BeginOffset><EndOffset>2684</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ epeyce yanlış nota duyarsınız</Text><BeginOffset>2685</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikkatli dinlerseniz</Text><BeginOffset>2664</BeginOffset><EndOffset>2684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2721</BeginOffset><EndOffset>2724</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dikkatli dinlerseniz hâlâ epeyce yanlış nota duyarsınız</Text><BeginOffset>2664</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalabalığın çok cömert bir matematiği var</Text><BeginOffset>2725</BeginOffset><EndOffset>2766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama kalabalığın çok cömert bir matematiği var</Text><BeginOffset>2721</BeginOffset><EndOffset>2766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi biraz tiz söylerken bir başkası biraz pes söylüyor ve böylece hatalar birbirini götürüyor</Text><BeginOffset>2768</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>söylerken</Text><BeginOffset>2785</BeginOffset><EndOffset>2794</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir başkası biraz pes söylüyor</Text><BeginOffset>2795</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi biraz tiz söylerken</Text><BeginOffset>2768</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2826</BeginOffset><EndOffset>2828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi biraz tiz söylerken bir başkası biraz pes söylüyor</Text><BeginOffset>2768</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylece hatalar birbirini götürüyor</Text><BeginOffset>2829</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>2829</BeginOffset><EndOffset>2836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi biraz tiz söylerken bir başkası biraz pes söylüyor</Text><BeginOffset>2768</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2826</BeginOffset><EndOffset>2828</EndOffset></Span><Span><Text>hatalar birbirini götürüyor</Text><BeginOffset>2837</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2866</BeginOffset><EndOffset>2883</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi biraz tiz söylerken bir başkası biraz pes söylüyor ve böylece hatalar birbirini götürüyor</Text><BeginOffset>2768</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbirimizin tek başına bulamadığı notayı hep birlikte bulabiliyoruz</Text><BeginOffset>2885</BeginOffset><EndOffset>2953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, hiçbirimizin tek başına bulamadığı notayı hep birlikte bulabiliyoruz</Text><BeginOffset>2866</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size o ilanı neden verdiğimi henüz söylemedim</Text><BeginOffset>2955</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size o ilanı neden verdiğimi henüz söylemedim</Text><BeginOffset>2955</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yirmi altı yıl ilkokulda müzik öğretmenliği yaptım ve korolarım bölgedeki bütün yarışmaları kazandı</Text><BeginOffset>3002</BeginOffset><EndOffset>3105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3057</BeginOffset><EndOffset>3059</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben yirmi altı yıl ilkokulda müzik öğretmenliği yaptım</Text><BeginOffset>3002</BeginOffset><EndOffset>3056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korolarım bölgedeki bütün yarışmaları kazandı</Text><BeginOffset>3060</BeginOffset><EndOffset>3105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve korolarım bölgedeki bütün yarışmaları kazandı</Text><BeginOffset>3057</BeginOffset><EndOffset>3105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasıl kazandığımızı sanırım tahmin edebiliyorsunuz</Text><BeginOffset>3107</BeginOffset><EndOffset>3157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben yirmi altı yıl ilkokulda müzik öğretmenliği yaptım ve korolarım bölgedeki bütün yarışmaları kazandı. Nasıl kazandığımızı sanırım tahmin edebiliyorsunuz</Text><BeginOffset>3002</BeginOffset><EndOffset>3157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduktan kısa süre sonra bir düğünde eski bir öğrencimle aynı masaya düştüm</Text><BeginOffset>3159</BeginOffset><EndOffset>3241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kısa süre sonra</Text><BeginOffset>3175</BeginOffset><EndOffset>3190</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir düğünde eski bir öğrencimle aynı masaya düştüm</Text><BeginOffset>3191</BeginOffset><EndOffset>3241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduktan</Text><BeginOffset>3159</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir düğünde eski bir öğrencimle aynı masaya düştüm</Text><BeginOffset>3191</BeginOffset><EndOffset>3241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes gelin için şarkı söylerken ona baktım</Text><BeginOffset>3243</BeginOffset><EndOffset>3287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söylerken</Text><BeginOffset>3267</BeginOffset><EndOffset>3276</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona baktım</Text><BeginOffset>3277</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes gelin için şarkı söylerken</Text><BeginOffset>3243</BeginOffset><EndOffset>3276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ona baktım</Text><BeginOffset>3277</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yaşındaydı, gülümsüyordu ve tam benim öğrettiğim gibi ağzını oynatıyordu</Text><BeginOffset>3289</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Otuz yaşındaydı</Text><BeginOffset>3289</BeginOffset><EndOffset>3304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülümsüyordu</Text><BeginOffset>3306</BeginOffset><EndOffset>3318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3319</BeginOffset><EndOffset>3321</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülümsüyordu</Text><BeginOffset>3306</BeginOffset><EndOffset>3318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tam benim öğrettiğim gibi ağzını oynatıyordu</Text><BeginOffset>3322</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>3343</BeginOffset><EndOffset>3347</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzını oynatıyordu</Text><BeginOffset>3348</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve tam benim öğrettiğim</Text><BeginOffset>3319</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve tam benim öğrettiğim gibi ağzını oynatıyordu</Text><BeginOffset>3319</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kaç çocuğa yaptığımı bilmiyorum</Text><BeginOffset>3368</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunu kaç çocuğa yaptığımı bilmiyorum</Text><BeginOffset>3368</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar on dördünü buldum ve dokuzu her çarşamba o bodruma geliyor</Text><BeginOffset>3406</BeginOffset><EndOffset>3478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3438</BeginOffset><EndOffset>3440</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar on dördünü buldum</Text><BeginOffset>3406</BeginOffset><EndOffset>3437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuzu her çarşamba o bodruma geliyor</Text><BeginOffset>3441</BeginOffset><EndOffset>3478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3497</BeginOffset><EndOffset>3499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar on dördünü buldum ve dokuzu her çarşamba o bodruma geliyor</Text><BeginOffset>3406</BeginOffset><EndOffset>3478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki bir tanesi</Text><BeginOffset>3480</BeginOffset><EndOffset>3496</EndOffset></Span><Span><Text>bu salondadır</Text><BeginOffset>3500</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>3515</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki bir tanesi de bu salondadır</Text><BeginOffset>3480</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lütfen hepiniz ayağa kalkın ve herhangi bir ses çıkarın</Text><BeginOffset>3523</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3551</BeginOffset><EndOffset>3553</EndOffset></Span></Conn>
    <Arg1><Span><Text>O halde lütfen hepiniz ayağa kalkın</Text><BeginOffset>3515</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herhangi bir ses çıkarın</Text><BeginOffset>3554</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O halde lütfen hepiniz ayağa kalkın ve herhangi bir ses çıkarın</Text><BeginOffset>3515</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben gelip sizi bulurum</Text><BeginOffset>3580</BeginOffset><EndOffset>3602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3584</BeginOffset><EndOffset>3589</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizi bulurum</Text><BeginOffset>3590</BeginOffset><EndOffset>3602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>3584</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
</Document>
