<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>kazandığımda</Text><BeginOffset>43</BeginOffset><EndOffset>55</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bir yaşındaydım ve o güne kadar ilçeden öteye hiç geçmemiştim</Text><BeginOffset>56</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parasız yatılı sınavını kazandığımda</Text><BeginOffset>19</BeginOffset><EndOffset>55</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Nominal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>75</BeginOffset><EndOffset>77</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bir yaşındaydım</Text><BeginOffset>56</BeginOffset><EndOffset>74</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o güne kadar ilçeden öteye hiç geçmemiştim</Text><BeginOffset>78</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Parasız yatılı sınavını kazandığımda on bir yaşındaydım ve o güne kadar ilçeden öteye hiç geçmemiştim</Text><BeginOffset>19</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi köye, haftada bir katırıyla kasabaya inen orman bekçisi, şapkasının içinde sakladığı sarı bir zarfla getirdi</Text><BeginOffset>122</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Haberi köye, haftada bir katırıyla kasabaya inen orman bekçisi, şapkasının içinde sakladığı sarı bir zarfla getirdi</Text><BeginOffset>122</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam sevindi, annem ise üç gün kimseyle konuşmadı</Text><BeginOffset>239</BeginOffset><EndOffset>289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ise</Text><BeginOffset>260</BeginOffset><EndOffset>263</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam sevindi</Text><BeginOffset>239</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem</Text><BeginOffset>254</BeginOffset><EndOffset>259</EndOffset></Span><Span><Text>üç gün kimseyle konuşmadı</Text><BeginOffset>264</BeginOffset><EndOffset>289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>annem ise üç gün kimseyle konuşmadı</Text><BeginOffset>254</BeginOffset><EndOffset>289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gün sandığı açıp çamaşırlarıma kırmızı iplikle numaramı işlemeye koyuldu</Text><BeginOffset>291</BeginOffset><EndOffset>372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>açıp</Text><BeginOffset>312</BeginOffset><EndOffset>316</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamaşırlarıma kırmızı iplikle numaramı işlemeye koyuldu</Text><BeginOffset>317</BeginOffset><EndOffset>372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gün sandığı açıp</Text><BeginOffset>291</BeginOffset><EndOffset>316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dördüncü gün sandığı açıp çamaşırlarıma kırmızı iplikle numaramı işlemeye koyuldu</Text><BeginOffset>291</BeginOffset><EndOffset>372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuma yazması yoktu, bu yüzden rakamları benim kâğıda çizdiğim örneğe bakarak dikiyordu</Text><BeginOffset>374</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>395</BeginOffset><EndOffset>404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okuma yazması yoktu</Text><BeginOffset>374</BeginOffset><EndOffset>393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakamları benim kâğıda çizdiğim örneğe bakarak dikiyordu</Text><BeginOffset>405</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bakarak</Text><BeginOffset>444</BeginOffset><EndOffset>451</EndOffset></Span></Conn>
    <Arg1><Span><Text>dikiyordu</Text><BeginOffset>452</BeginOffset><EndOffset>461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu yüzden rakamları benim kâğıda çizdiğim örneğe bakarak</Text><BeginOffset>395</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>bu yüzden rakamları benim kâğıda çizdiğim örneğe bakarak dikiyordu</Text><BeginOffset>395</BeginOffset><EndOffset>461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki fanilanın, üç çift çorabın ve bir havlunun üstündeki yedilerin hepsi ters çıktı</Text><BeginOffset>463</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki fanilanın, üç çift çorabın ve bir havlunun üstündeki yedilerin hepsi ters çıktı</Text><BeginOffset>463</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul, şehrin dışında, şeker fabrikasıyla tren yolu arasındaki düzlükte, eski bir kışladan bozma taş bir yapıydı</Text><BeginOffset>548</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Okul, şehrin dışında, şeker fabrikasıyla tren yolu arasındaki düzlükte, eski bir kışladan bozma taş bir yapıydı</Text><BeginOffset>548</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir zamanlar süvari atlarının bağlandığı söylenen yatakhanede altmış ranza ve tek bir soba vardı</Text><BeginOffset>661</BeginOffset><EndOffset>757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir zamanlar süvari atlarının bağlandığı söylenen yatakhanede altmış ranza ve tek bir soba vardı</Text><BeginOffset>661</BeginOffset><EndOffset>757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sobaya yakın yerleri büyük sınıflar kaptığından bize pencere dipleri kalırdı</Text><BeginOffset>759</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>kaptığından</Text><BeginOffset>795</BeginOffset><EndOffset>806</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize pencere dipleri kalırdı</Text><BeginOffset>807</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sobaya yakın yerleri büyük sınıflar kaptığından</Text><BeginOffset>759</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sobaya yakın yerleri büyük sınıflar kaptığından bize pencere dipleri kalırdı</Text><BeginOffset>759</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kış geceleri ısınmak için paltolarımızla yatar, sabah olunca da camdaki buzu tırnağımızla kazırdık</Text><BeginOffset>837</BeginOffset><EndOffset>935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>858</BeginOffset><EndOffset>862</EndOffset></Span></Conn>
    <Arg1><Span><Text>paltolarımızla yatar</Text><BeginOffset>863</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kış geceleri ısınmak</Text><BeginOffset>837</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kış geceleri ısınmak için paltolarımızla yatar</Text><BeginOffset>837</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah olunca da camdaki buzu tırnağımızla kazırdık</Text><BeginOffset>885</BeginOffset><EndOffset>935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>olunca da</Text><BeginOffset>891</BeginOffset><EndOffset>900</EndOffset></Span></Conn>
    <Arg1><Span><Text>camdaki buzu tırnağımızla kazırdık</Text><BeginOffset>901</BeginOffset><EndOffset>935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah olunca</Text><BeginOffset>885</BeginOffset><EndOffset>897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kış geceleri ısınmak için paltolarımızla yatar, sabah olunca da camdaki buzu tırnağımızla kazırdık</Text><BeginOffset>837</BeginOffset><EndOffset>935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakır karavanalarla masaya gelen, çoğu nohut ya da bulgurdan ibaret yemekler fena sayılmazdı</Text><BeginOffset>937</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Progressive" Person1="3sg" Person2="1pl" SameSubject="False" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1031</BeginOffset><EndOffset>1038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakır karavanalarla masaya gelen, çoğu nohut ya da bulgurdan ibaret yemekler fena sayılmazdı</Text><BeginOffset>937</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğumuz evde gördüğümüzden iyisini yiyorduk</Text><BeginOffset>1039</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="1pl" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1084</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında çoğumuz evde gördüğümüzden iyisini yiyorduk</Text><BeginOffset>1031</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben portakalı bütün olarak ilk kez orada elime aldım</Text><BeginOffset>1091</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bakır karavanalarla masaya gelen, çoğu nohut ya da bulgurdan ibaret yemekler fena sayılmazdı. Aslında çoğumuz evde gördüğümüzden iyisini yiyorduk. Mesela ben portakalı bütün olarak ilk kez orada elime aldım</Text><BeginOffset>937</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl derdim konuşmaktı</Text><BeginOffset>1145</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl derdim konuşmaktı</Text><BeginOffset>1145</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzımı açar açmaz çoğu şehirli memur çocuklarından oluşan sınıf gülmeye başlıyordu, çünkü bizim oraların şivesiyle konuşuyordum</Text><BeginOffset>1169</BeginOffset><EndOffset>1296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>açar açmaz</Text><BeginOffset>1176</BeginOffset><EndOffset>1186</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğu şehirli memur çocuklarından oluşan sınıf gülmeye başlıyordu</Text><BeginOffset>1187</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzımı açar açmaz</Text><BeginOffset>1169</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1253</BeginOffset><EndOffset>1258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağzımı açar açmaz çoğu şehirli memur çocuklarından oluşan sınıf gülmeye başlıyordu</Text><BeginOffset>1169</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim oraların şivesiyle konuşuyordum</Text><BeginOffset>1259</BeginOffset><EndOffset>1296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ağzımı açar açmaz çoğu şehirli memur çocuklarından oluşan sınıf gülmeye başlıyordu, çünkü bizim oraların şivesiyle konuşuyordum</Text><BeginOffset>1169</BeginOffset><EndOffset>1296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alay edilmektense susmayı seçtim</Text><BeginOffset>1298</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>edilmektense</Text><BeginOffset>1303</BeginOffset><EndOffset>1315</EndOffset></Span></Conn>
    <Arg1><Span><Text>susmayı seçtim</Text><BeginOffset>1316</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alay edilmektense</Text><BeginOffset>1298</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Alay edilmektense susmayı seçtim</Text><BeginOffset>1298</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bildiğim halde parmak kaldırmıyor, tahtaya çağrıldığım zaman önüme bakıyordum</Text><BeginOffset>1332</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>halde</Text><BeginOffset>1348</BeginOffset><EndOffset>1353</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmak kaldırmıyor</Text><BeginOffset>1354</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bildiğim</Text><BeginOffset>1332</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Cevabı bildiğim halde parmak kaldırmıyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahtaya çağrıldığım zaman önüme bakıyordum</Text><BeginOffset>1374</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>zaman</Text><BeginOffset>1394</BeginOffset><EndOffset>1399</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüme bakıyordum</Text><BeginOffset>1400</BeginOffset><EndOffset>1416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahtaya çağrıldığım</Text><BeginOffset>1374</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açtı</Text><BeginOffset>1449</BeginOffset><EndOffset>1457</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevabı bildiğim halde parmak kaldırmıyor, tahtaya çağrıldığım zaman önüme bakıyordum</Text><BeginOffset>1332</BeginOffset><EndOffset>1416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da ilk karnemde dört zayıfa yol açtı</Text><BeginOffset>1418</BeginOffset><EndOffset>1457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bu da ilk karnemde dört zayıfa yol açtı</Text><BeginOffset>1418</BeginOffset><EndOffset>1457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür muavininin her pazartesi bayrak töreninde hatırlattığı yönetmelik açıktı: Sınıfta kaldığım takdirde yatılılık hakkımı kaybedecektim</Text><BeginOffset>1459</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Müdür muavininin her pazartesi bayrak töreninde hatırlattığı yönetmelik açıktı</Text><BeginOffset>1459</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınıfta kaldığım takdirde yatılılık hakkımı kaybedecektim</Text><BeginOffset>1539</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1556</BeginOffset><EndOffset>1564</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatılılık hakkımı kaybedecektim</Text><BeginOffset>1565</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınıfta kaldığım</Text><BeginOffset>1539</BeginOffset><EndOffset>1555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Equivalence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Yani</Text><BeginOffset>1598</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatılılık hakkımı kaybedecektim</Text><BeginOffset>1565</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köye, keçilerin başına dönecektim</Text><BeginOffset>1603</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani köye, keçilerin başına dönecektim</Text><BeginOffset>1598</BeginOffset><EndOffset>1636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Türkçe öğretmenimiz Nebahat Hanım bir akşam etütten sonra beni kitaplığa çağırdı</Text><BeginOffset>1638</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Türkçe öğretmenimiz Nebahat Hanım bir akşam etütten sonra beni kitaplığa çağırdı</Text><BeginOffset>1638</BeginOffset><EndOffset>1718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hırkasının cebinde daima tebeşir ve nane şekeri taşıyan, kısa boylu, kır saçlı, sert ama haksızlık etmeyen bir kadındı</Text><BeginOffset>1720</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hırkasının cebinde daima tebeşir ve nane şekeri taşıyan, kısa boylu, kır saçlı, sert ama haksızlık etmeyen bir kadındı</Text><BeginOffset>1720</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boş verdiğim son yazılı kâğıdı için uzun bir azar işiteceğimi sanıyordum</Text><BeginOffset>1840</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>1914</BeginOffset><EndOffset>1921</EndOffset></Span></Conn>
    <Arg1><Span><Text>Boş verdiğim son yazılı kâğıdı için uzun bir azar işiteceğimi sanıyordum</Text><BeginOffset>1840</BeginOffset><EndOffset>1912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, önüme çizgili bir defter koydu ve gözlüğünü çıkardı</Text><BeginOffset>1922</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>1956</BeginOffset><EndOffset>1958</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halbuki o, önüme çizgili bir defter koydu</Text><BeginOffset>1914</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlüğünü çıkardı</Text><BeginOffset>1959</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Halbuki o, önüme çizgili bir defter koydu ve gözlüğünü çıkardı</Text><BeginOffset>1914</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen gün bahçede bir kelime söyledin, sözlükte aradım, fakat bulamadım," dedi</Text><BeginOffset>1979</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen gün bahçede bir kelime söyledin</Text><BeginOffset>1979</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözlükte aradım</Text><BeginOffset>2018</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Modality2="Ability" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>fakat</Text><BeginOffset>2035</BeginOffset><EndOffset>2040</EndOffset></Span></Conn>
    <Arg1><Span><Text>sözlükte aradım</Text><BeginOffset>2018</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulamadım</Text><BeginOffset>2041</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçen gün bahçede bir kelime söyledin, sözlükte aradım, fakat bulamadım," dedi</Text><BeginOffset>1979</BeginOffset><EndOffset>2057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle başka kelimeler biliyorsan hepsini buraya yaz</Text><BeginOffset>2060</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>biliyorsan</Text><BeginOffset>2082</BeginOffset><EndOffset>2092</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsini buraya yaz</Text><BeginOffset>2093</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle başka kelimeler biliyorsan</Text><BeginOffset>2060</BeginOffset><EndOffset>2092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Böyle başka kelimeler biliyorsan hepsini buraya yaz</Text><BeginOffset>2060</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her cuma gelip bana öğreteceksin</Text><BeginOffset>2113</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gelip</Text><BeginOffset>2122</BeginOffset><EndOffset>2127</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana öğreteceksin</Text><BeginOffset>2128</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her cuma gelip</Text><BeginOffset>2113</BeginOffset><EndOffset>2127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Böyle başka kelimeler biliyorsan hepsini buraya yaz. Her cuma gelip bana öğreteceksin</Text><BeginOffset>2060</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapağında Türkiye haritası bulunan o altmış yapraklı defteri iki ayda doldurdum</Text><BeginOffset>2148</BeginOffset><EndOffset>2227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kapağında Türkiye haritası bulunan o altmış yapraklı defteri iki ayda doldurdum</Text><BeginOffset>2148</BeginOffset><EndOffset>2227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayığın parçalarını, keçinin yaşına göre aldığı adları, ninemin hamur için kullandığı sözleri, karın yedi türlüsünü yazdım</Text><BeginOffset>2229</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yayığın parçalarını, keçinin yaşına göre aldığı adları, ninemin hamur için kullandığı sözleri, karın yedi türlüsünü yazdım</Text><BeginOffset>2229</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben okurken o not alır, arada bir kelimeyi tadına bakarcasına tekrarlardı</Text><BeginOffset>2353</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>okurken</Text><BeginOffset>2357</BeginOffset><EndOffset>2364</EndOffset></Span></Conn>
    <Arg1><Span><Text>o not alır</Text><BeginOffset>2365</BeginOffset><EndOffset>2375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben okurken</Text><BeginOffset>2353</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>o not alır</Text><BeginOffset>2365</BeginOffset><EndOffset>2375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arada bir kelimeyi tadına bakarcasına tekrarlardı</Text><BeginOffset>2377</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bakarcasına</Text><BeginOffset>2403</BeginOffset><EndOffset>2414</EndOffset></Span></Conn>
    <Arg1><Span><Text>tekrarlardı</Text><BeginOffset>2415</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arada bir kelimeyi tadına bakarcasına</Text><BeginOffset>2377</BeginOffset><EndOffset>2414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>arada bir kelimeyi tadına bakarcasına tekrarlardı</Text><BeginOffset>2377</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış söylerse düzeltirdim</Text><BeginOffset>2428</BeginOffset><EndOffset>2455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>söylerse</Text><BeginOffset>2435</BeginOffset><EndOffset>2443</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltirdim</Text><BeginOffset>2444</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış söylerse</Text><BeginOffset>2428</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Yanlış söylerse düzeltirdim</Text><BeginOffset>2428</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünün, koskoca öğretmeni düzeltiyordum</Text><BeginOffset>2457</BeginOffset><EndOffset>2497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Habitual" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2499</BeginOffset><EndOffset>2504</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanlış söylerse düzeltirdim. Düşünün, koskoca öğretmeni düzeltiyordum</Text><BeginOffset>2428</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı şeyin İstanbul'da nasıl söylendiğini o bana anlatırdı</Text><BeginOffset>2505</BeginOffset><EndOffset>2563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Perfective" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2565</BeginOffset><EndOffset>2572</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben okurken o not alır, arada bir kelimeyi tadına bakarcasına tekrarlardı. Yanlış söylerse düzeltirdim. Düşünün, koskoca öğretmeni düzeltiyordum! Sonra aynı şeyin İstanbul'da nasıl söylendiğini o bana anlatırdı</Text><BeginOffset>2353</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farkına varmaksızın hem kitap dilini öğrendim hem de kendi dilimden utanmayı bıraktım</Text><BeginOffset>2573</BeginOffset><EndOffset>2658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>varmaksızın</Text><BeginOffset>2581</BeginOffset><EndOffset>2592</EndOffset></Span></Conn>
    <Arg1><Span><Text>hem kitap dilini öğrendim hem de kendi dilimden utanmayı bıraktım</Text><BeginOffset>2593</BeginOffset><EndOffset>2658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylece farkına varmaksızın</Text><BeginOffset>2565</BeginOffset><EndOffset>2592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>hem</Text><BeginOffset>2593</BeginOffset><EndOffset>2596</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>2619</BeginOffset><EndOffset>2625</EndOffset></Span></Conn>
    <Arg1><Span><Text>kitap dilini öğrendim</Text><BeginOffset>2597</BeginOffset><EndOffset>2618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi dilimden utanmayı bıraktım</Text><BeginOffset>2626</BeginOffset><EndOffset>2658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Böylece farkına varmaksızın hem kitap dilini öğrendim hem de kendi dilimden utanmayı bıraktım</Text><BeginOffset>2565</BeginOffset><EndOffset>2658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haziranda karnemde tek zayıf yoktu</Text><BeginOffset>2660</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haziranda karnemde tek zayıf yoktu</Text><BeginOffset>2660</BeginOffset><EndOffset>2694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mezun olduktan yirmi yıl sonra elini öpmek üzere emekli ikramiyesiyle aldığı, istasyona bakan iki odalı evine gittim</Text><BeginOffset>2696</BeginOffset><EndOffset>2812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>yirmi yıl sonra</Text><BeginOffset>2711</BeginOffset><EndOffset>2726</EndOffset></Span></Conn>
    <Arg1><Span><Text>elini öpmek üzere emekli ikramiyesiyle aldığı, istasyona bakan iki odalı evine gittim</Text><BeginOffset>2727</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mezun olduktan</Text><BeginOffset>2696</BeginOffset><EndOffset>2710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>üzere</Text><BeginOffset>2739</BeginOffset><EndOffset>2744</EndOffset></Span></Conn>
    <Arg1><Span><Text>emekli ikramiyesiyle aldığı, istasyona bakan iki odalı evine gittim</Text><BeginOffset>2745</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elini öpmek</Text><BeginOffset>2727</BeginOffset><EndOffset>2738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mezun olduktan yirmi yıl sonra elini öpmek üzere emekli ikramiyesiyle aldığı, istasyona bakan iki odalı evine gittim</Text><BeginOffset>2696</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözleri iyi seçmiyordu ama sesimden tanıdı</Text><BeginOffset>2814</BeginOffset><EndOffset>2856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ama</Text><BeginOffset>2837</BeginOffset><EndOffset>2840</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözleri iyi seçmiyordu</Text><BeginOffset>2814</BeginOffset><EndOffset>2836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesimden tanıdı</Text><BeginOffset>2841</BeginOffset><EndOffset>2856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gözleri iyi seçmiyordu ama sesimden tanıdı</Text><BeginOffset>2814</BeginOffset><EndOffset>2856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defteri, üç tayin ve bir su baskınından kurtardığı birkaç kitapla birlikte büfenin camlı gözünde saklamıştı</Text><BeginOffset>2858</BeginOffset><EndOffset>2965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Defteri, üç tayin ve bir su baskınından kurtardığı birkaç kitapla birlikte büfenin camlı gözünde saklamıştı</Text><BeginOffset>2858</BeginOffset><EndOffset>2965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfaları karıştırırken ona o kelimelerle ne yaptığını sordum</Text><BeginOffset>2967</BeginOffset><EndOffset>3028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>karıştırırken</Text><BeginOffset>2977</BeginOffset><EndOffset>2990</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona o kelimelerle ne yaptığını sordum</Text><BeginOffset>2991</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfaları karıştırırken</Text><BeginOffset>2967</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sayfaları karıştırırken ona o kelimelerle ne yaptığını sordum</Text><BeginOffset>2967</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güldü</Text><BeginOffset>3030</BeginOffset><EndOffset>3035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Meğer</Text><BeginOffset>3037</BeginOffset><EndOffset>3042</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güldü</Text><BeginOffset>3030</BeginOffset><EndOffset>3035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi de bizim dağın öbür yüzünde doğmuş ve yazdıklarımın hemen hepsini ninesinden duymuş</Text><BeginOffset>3043</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>3086</BeginOffset><EndOffset>3088</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meğer kendisi de bizim dağın öbür yüzünde doğmuş</Text><BeginOffset>3037</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazdıklarımın hemen hepsini ninesinden duymuş</Text><BeginOffset>3089</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Meğer kendisi de bizim dağın öbür yüzünde doğmuş ve yazdıklarımın hemen hepsini ninesinden duymuş</Text><BeginOffset>3037</BeginOffset><EndOffset>3134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğimi söyleseydim anlatır mıydın?" dedi</Text><BeginOffset>3137</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>söyleseydim</Text><BeginOffset>3147</BeginOffset><EndOffset>3158</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlatır mıydın?" dedi</Text><BeginOffset>3159</BeginOffset><EndOffset>3180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğimi söyleseydim</Text><BeginOffset>3137</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bildiğimi söyleseydim anlatır mıydın?" dedi</Text><BeginOffset>3137</BeginOffset><EndOffset>3180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ben bu oyuna neden hiç gücenmedim</Text><BeginOffset>3182</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>3200</BeginOffset><EndOffset>3205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Galiba o yıllarda kendim de öğretmen olmuş ve susan bir çocuğu konuşturmanın ne zor iş olduğunu öğrenmiştim</Text><BeginOffset>3222</BeginOffset><EndOffset>3329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ben bu oyuna neden hiç gücenmedim</Text><BeginOffset>3182</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ve</Text><BeginOffset>3265</BeginOffset><EndOffset>3267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Galiba o yıllarda kendim de öğretmen olmuş</Text><BeginOffset>3222</BeginOffset><EndOffset>3264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>susan bir çocuğu konuşturmanın ne zor iş olduğunu öğrenmiştim</Text><BeginOffset>3268</BeginOffset><EndOffset>3329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Galiba o yıllarda kendim de öğretmen olmuş ve susan bir çocuğu konuşturmanın ne zor iş olduğunu öğrenmiştim</Text><BeginOffset>3222</BeginOffset><EndOffset>3329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dört yıl boyunca her eylülde kırtasiyeden birkaç çizgili defter aldım</Text><BeginOffset>3331</BeginOffset><EndOffset>3405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yıl boyunca her eylülde kırtasiyeden birkaç çizgili defter aldım</Text><BeginOffset>3331</BeginOffset><EndOffset>3405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri elimde kalmadı</Text><BeginOffset>3407</BeginOffset><EndOffset>3429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri elimde kalmadı</Text><BeginOffset>3407</BeginOffset><EndOffset>3429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sınıfın en arka sırasında, ceketi kendine iki beden büyük gelen, gözünü pencereden ayırmayan bir çocuk mutlaka bulunuyordu</Text><BeginOffset>3431</BeginOffset><EndOffset>3557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yıl boyunca her eylülde kırtasiyeden birkaç çizgili defter aldım. Hiçbiri elimde kalmadı. Her sınıfın en arka sırasında, ceketi kendine iki beden büyük gelen, gözünü pencereden ayırmayan bir çocuk mutlaka bulunuyordu</Text><BeginOffset>3331</BeginOffset><EndOffset>3557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün çalışma odamın üst rafında, memleketin dokuz ayrı ilinden derlenmiş, kargacık burgacık yazılı yüz kırk defter duruyor</Text><BeginOffset>3559</BeginOffset><EndOffset>3682</EndOffset></Span></Arg2>
  </Relation>
</Document>
