<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>73</BeginOffset><EndOffset>75</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben yurt dışında altı yıl finans doktorası yaptım</Text><BeginOffset>23</BeginOffset><EndOffset>72</EndOffset></Span></Arg1>
    <Arg2><Span><Text>döndüğüm hafta hayatımın en büyük hatasını işledim</Text><BeginOffset>76</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve döndüğüm hafta hayatımın en büyük hatasını işledim</Text><BeginOffset>73</BeginOffset><EndOffset>126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneme para konusunda akıl verdim</Text><BeginOffset>128</BeginOffset><EndOffset>161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anneme para konusunda akıl verdim</Text><BeginOffset>128</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem Samsun'da yaşar, ortaokul mezunudur, yirmi altı yıldır da aynı on iki kadınla altın günü yapar</Text><BeginOffset>163</BeginOffset><EndOffset>263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annem Samsun'da yaşar, ortaokul mezunudur, yirmi altı yıldır da aynı on iki kadınla altın günü yapar</Text><BeginOffset>163</BeginOffset><EndOffset>263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilmeyen yoktur ama gençler için söyleyeyim</Text><BeginOffset>265</BeginOffset><EndOffset>308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>281</BeginOffset><EndOffset>284</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmeyen yoktur</Text><BeginOffset>265</BeginOffset><EndOffset>280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gençler için söyleyeyim</Text><BeginOffset>285</BeginOffset><EndOffset>308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama gençler için söyleyeyim</Text><BeginOffset>281</BeginOffset><EndOffset>308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ay birinin evinde toplanılır, herkes bir çeyrek getirir ve ev sahibi hepsini alır</Text><BeginOffset>310</BeginOffset><EndOffset>395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her ay birinin evinde toplanılır</Text><BeginOffset>310</BeginOffset><EndOffset>342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes bir çeyrek getirir</Text><BeginOffset>344</BeginOffset><EndOffset>369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>370</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes bir çeyrek getirir</Text><BeginOffset>344</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ev sahibi hepsini alır</Text><BeginOffset>373</BeginOffset><EndOffset>395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her ay birinin evinde toplanılır, herkes bir çeyrek getirir ve ev sahibi hepsini alır</Text><BeginOffset>310</BeginOffset><EndOffset>395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra herkese gelince kura çekilip baştan başlanır</Text><BeginOffset>397</BeginOffset><EndOffset>446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gelince</Text><BeginOffset>410</BeginOffset><EndOffset>417</EndOffset></Span></Conn>
    <Arg1><Span><Text>kura çekilip baştan başlanır</Text><BeginOffset>418</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra herkese gelince</Text><BeginOffset>397</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çekilip</Text><BeginOffset>423</BeginOffset><EndOffset>430</EndOffset></Span></Conn>
    <Arg1><Span><Text>baştan başlanır</Text><BeginOffset>431</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kura çekilip</Text><BeginOffset>418</BeginOffset><EndOffset>430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sıra herkese gelince kura çekilip baştan başlanır</Text><BeginOffset>397</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben mutfak masasında peçeteye grafik çizerek bunun ne kadar mantıksız olduğunu anlattım</Text><BeginOffset>448</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çizerek</Text><BeginOffset>485</BeginOffset><EndOffset>492</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun ne kadar mantıksız olduğunu anlattım</Text><BeginOffset>493</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfak masasında peçeteye grafik çizerek</Text><BeginOffset>452</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bunun ne kadar mantıksız olduğunu anlattım</Text><BeginOffset>493</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, dedim, on iki veriyorsun, on iki alıyorsun, getirisi yok</Text><BeginOffset>537</BeginOffset><EndOffset>599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Anne, dedim, on iki veriyorsun, on iki alıyorsun, getirisi yok</Text><BeginOffset>537</BeginOffset><EndOffset>599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuncu çıkarsan millete bir yıl bedava kredi açmış oluyorsun</Text><BeginOffset>601</BeginOffset><EndOffset>662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarsan</Text><BeginOffset>609</BeginOffset><EndOffset>617</EndOffset></Span></Conn>
    <Arg1><Span><Text>millete bir yıl bedava kredi açmış oluyorsun</Text><BeginOffset>618</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuncu çıkarsan</Text><BeginOffset>601</BeginOffset><EndOffset>617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>664</BeginOffset><EndOffset>671</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anne, dedim, on iki veriyorsun, on iki alıyorsun, getirisi yok. Sonuncu çıkarsan millete bir yıl bedava kredi açmış oluyorsun</Text><BeginOffset>537</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada ne sözleşme var ne de kefil gösteriliyor</Text><BeginOffset>672</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>679</BeginOffset><EndOffset>681</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>695</BeginOffset><EndOffset>700</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üstelik ortada</Text><BeginOffset>664</BeginOffset><EndOffset>678</EndOffset></Span><Span><Text>sözleşme var</Text><BeginOffset>682</BeginOffset><EndOffset>694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kefil gösteriliyor</Text><BeginOffset>701</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Anne, dedim, on iki veriyorsun, on iki alıyorsun, getirisi yok. Sonuncu çıkarsan millete bir yıl bedava kredi açmış oluyorsun. Üstelik ortada ne sözleşme var ne de kefil gösteriliyor</Text><BeginOffset>537</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı altını her ay kendi çekmecene koysan hiç değilse kısır masrafından kurtulursun</Text><BeginOffset>721</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koysan</Text><BeginOffset>756</BeginOffset><EndOffset>762</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç değilse kısır masrafından kurtulursun</Text><BeginOffset>763</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı altını her ay kendi çekmecene koysan</Text><BeginOffset>721</BeginOffset><EndOffset>762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anne, dedim, on iki veriyorsun, on iki alıyorsun, getirisi yok. Sonuncu çıkarsan millete bir yıl bedava kredi açmış oluyorsun. Üstelik ortada ne sözleşme var ne de kefil gösteriliyor. Aynı altını her ay kendi çekmecene koysan hiç değilse kısır masrafından kurtulursun</Text><BeginOffset>537</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem sonuna kadar dinledi, sonra tek bir soru sordu</Text><BeginOffset>806</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>834</BeginOffset><EndOffset>839</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem sonuna kadar dinledi</Text><BeginOffset>806</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir soru sordu</Text><BeginOffset>840</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>sonra tek bir soru sordu</Text><BeginOffset>834</BeginOffset><EndOffset>858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım, senin kenarda kaç paran var</Text><BeginOffset>860</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaç</Text><BeginOffset>881</BeginOffset><EndOffset>884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arkadaşlar, benim kredi kartı borcum vardı</Text><BeginOffset>896</BeginOffset><EndOffset>938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım, senin kenarda kaç paran var</Text><BeginOffset>860</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kızım, senin kenarda kaç paran var? Arkadaşlar, benim kredi kartı borcum vardı</Text><BeginOffset>860</BeginOffset><EndOffset>938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O soru içime oturduğu için konuyu araştırmaya karar verdim</Text><BeginOffset>940</BeginOffset><EndOffset>998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>962</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuyu araştırmaya karar verdim</Text><BeginOffset>967</BeginOffset><EndOffset>998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O soru içime oturduğu</Text><BeginOffset>940</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>konuyu araştırmaya karar verdim</Text><BeginOffset>967</BeginOffset><EndOffset>998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yılda yedi şehirde yüz kırk güne katıldım ve bilim uğruna dokuz kilo aldım</Text><BeginOffset>1000</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1045</BeginOffset><EndOffset>1047</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç yılda yedi şehirde yüz kırk güne katıldım</Text><BeginOffset>1000</BeginOffset><EndOffset>1044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilim uğruna dokuz kilo aldım</Text><BeginOffset>1048</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yılda yedi şehirde yüz kırk güne katıldım ve bilim uğruna dokuz kilo aldım</Text><BeginOffset>1000</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk öğrendiğim şey şu oldu: Çekmecedeki para durmuyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk öğrendiğim şey şu oldu</Text><BeginOffset>1079</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekmecedeki para durmuyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Çekmecedeki para durmuyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlanın telefonu bozuluyor, kayınbirader borç istiyor, hayır diyemiyorsunuz</Text><BeginOffset>1134</BeginOffset><EndOffset>1209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hele</Text><BeginOffset>1211</BeginOffset><EndOffset>1215</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oğlanın telefonu bozuluyor, kayınbirader borç istiyor, hayır diyemiyorsunuz</Text><BeginOffset>1134</BeginOffset><EndOffset>1209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi geliri olmayan bir kadınsanız sizin birikiminiz evin ortak malı sayılıyor</Text><BeginOffset>1216</BeginOffset><EndOffset>1295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kadınsanız</Text><BeginOffset>1241</BeginOffset><EndOffset>1251</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin birikiminiz evin ortak malı sayılıyor</Text><BeginOffset>1252</BeginOffset><EndOffset>1295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hele kendi geliri olmayan bir kadınsanız</Text><BeginOffset>1211</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1310</BeginOffset><EndOffset>1313</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çekmecedeki para durmuyor. Oğlanın telefonu bozuluyor, kayınbirader borç istiyor, hayır diyemiyorsunuz. Hele kendi geliri olmayan bir kadınsanız sizin birikiminiz evin ortak malı sayılıyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün parasına</Text><BeginOffset>1297</BeginOffset><EndOffset>1309</EndOffset></Span><Span><Text>kimse dokunamıyor</Text><BeginOffset>1314</BeginOffset><EndOffset>1331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1333</BeginOffset><EndOffset>1338</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gün parasına ise kimse dokunamıyor</Text><BeginOffset>1297</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o bir borç ve ödenmezse bütün aile rezil olur</Text><BeginOffset>1339</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1350</BeginOffset><EndOffset>1352</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü o bir borç</Text><BeginOffset>1333</BeginOffset><EndOffset>1349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödenmezse bütün aile rezil olur</Text><BeginOffset>1353</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ödenmezse</Text><BeginOffset>1353</BeginOffset><EndOffset>1362</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün aile rezil olur</Text><BeginOffset>1363</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ödenmezse</Text><BeginOffset>1350</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1386</BeginOffset><EndOffset>1390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gün parasına ise kimse dokunamıyor, çünkü o bir borç ve ödenmezse bütün aile rezil olur</Text><BeginOffset>1297</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadınlar paralarını koruyabilmek için kendilerini bile bile borçlandırıyorlar</Text><BeginOffset>1391</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1427</BeginOffset><EndOffset>1431</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendilerini bile bile borçlandırıyorlar</Text><BeginOffset>1432</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paralarını koruyabilmek</Text><BeginOffset>1403</BeginOffset><EndOffset>1426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani bu kadınlar paralarını koruyabilmek için kendilerini bile bile borçlandırıyorlar</Text><BeginOffset>1386</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim literatürde buna taahhüt mekanizması denir, üstüne ödüller alınmıştır</Text><BeginOffset>1473</BeginOffset><EndOffset>1548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bizim literatürde buna taahhüt mekanizması denir, üstüne ödüller alınmıştır</Text><BeginOffset>1473</BeginOffset><EndOffset>1548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemler perşembe diyor</Text><BeginOffset>1550</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annemler perşembe diyor</Text><BeginOffset>1550</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki altını alıp kaçan olmuyor mu</Text><BeginOffset>1575</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1587</BeginOffset><EndOffset>1591</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaçan olmuyor mu</Text><BeginOffset>1592</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki altını alıp</Text><BeginOffset>1575</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>1606</BeginOffset><EndOffset>1608</EndOffset></Span></Conn>
    <Arg1><Span><Text>İncelediğim bin altı yüz üyeden sadece dördü ödemesini yapmamış</Text><BeginOffset>1610</BeginOffset><EndOffset>1673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki altını alıp kaçan olmuyor mu</Text><BeginOffset>1575</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>İncelediğim bin altı yüz üyeden sadece dördü ödemesini yapmamış</Text><BeginOffset>1610</BeginOffset><EndOffset>1673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu oranı bir bankacıya gösterdiğimde virgülü yanlış yere koyduğumu sandı</Text><BeginOffset>1675</BeginOffset><EndOffset>1747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gösterdiğimde</Text><BeginOffset>1698</BeginOffset><EndOffset>1711</EndOffset></Span></Conn>
    <Arg1><Span><Text>virgülü yanlış yere koyduğumu sandı</Text><BeginOffset>1712</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu oranı bir bankacıya gösterdiğimde</Text><BeginOffset>1675</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sırrı</Text><BeginOffset>1749</BeginOffset><EndOffset>1760</EndOffset></Span></Conn>
    <Arg1><Span><Text>İncelediğim bin altı yüz üyeden sadece dördü ödemesini yapmamış. Bu oranı bir bankacıya gösterdiğimde virgülü yanlış yere koyduğumu sandı</Text><BeginOffset>1610</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim israf dediğim o kısırda</Text><BeginOffset>1762</BeginOffset><EndOffset>1791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun sırrı, benim israf dediğim o kısırda</Text><BeginOffset>1749</BeginOffset><EndOffset>1791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Banka sizi bir formdan tanır, bu hanımlar ise her ay salonunuza giriyor</Text><BeginOffset>1793</BeginOffset><EndOffset>1864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1835</BeginOffset><EndOffset>1838</EndOffset></Span></Conn>
    <Arg1><Span><Text>Banka sizi bir formdan tanır</Text><BeginOffset>1793</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hanımlar</Text><BeginOffset>1823</BeginOffset><EndOffset>1834</EndOffset></Span><Span><Text>her ay salonunuza giriyor</Text><BeginOffset>1839</BeginOffset><EndOffset>1864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bu hanımlar ise her ay salonunuza giriyor</Text><BeginOffset>1823</BeginOffset><EndOffset>1864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perdeyi değiştirdiniz mi, peynirin ucuzuna mı geçtiniz, kocanızla aranız nasıl, hepsini görüyorlar</Text><BeginOffset>1866</BeginOffset><EndOffset>1964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Adeta</Text><BeginOffset>1966</BeginOffset><EndOffset>1971</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu hanımlar ise her ay salonunuza giriyor. Perdeyi değiştirdiniz mi, peynirin ucuzuna mı geçtiniz, kocanızla aranız nasıl, hepsini görüyorlar</Text><BeginOffset>1823</BeginOffset><EndOffset>1964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yılda on iki kere yerinde denetim yapılıyor</Text><BeginOffset>1972</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>bu hanımlar ise her ay salonunuza giriyor. Perdeyi değiştirdiniz mi, peynirin ucuzuna mı geçtiniz, kocanızla aranız nasıl, hepsini görüyorlar. Adeta yılda on iki kere yerinde denetim yapılıyor</Text><BeginOffset>1823</BeginOffset><EndOffset>2015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni gelen de hep son sıraya yazılıyor</Text><BeginOffset>2017</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>2057</BeginOffset><EndOffset>2064</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni gelen de hep son sıraya yazılıyor</Text><BeginOffset>2017</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendini ispat etmeden kimsenin altınına el süremiyor</Text><BeginOffset>2065</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>etmeden</Text><BeginOffset>2079</BeginOffset><EndOffset>2086</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimsenin altınına el süremiyor</Text><BeginOffset>2087</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylece kendini ispat etmeden</Text><BeginOffset>2057</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2119</BeginOffset><EndOffset>2122</EndOffset></Span></Conn>
    <Arg1><Span><Text>İncelediğim bin altı yüz üyeden sadece dördü ödemesini yapmamış. Bu oranı bir bankacıya gösterdiğimde virgülü yanlış yere koyduğumu sandı. Bunun sırrı, benim israf dediğim o kısırda. Banka sizi bir formdan tanır, bu hanımlar ise her ay salonunuza giriyor. Perdeyi değiştirdiniz mi, peynirin ucuzuna mı geçtiniz, kocanızla aranız nasıl, hepsini görüyorlar. Adeta yılda on iki kere yerinde denetim yapılıyor. Yeni gelen de hep son sıraya yazılıyor, böylece kendini ispat etmeden kimsenin altınına el süremiyor</Text><BeginOffset>1610</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl çarpan başka bir şeydi</Text><BeginOffset>2123</BeginOffset><EndOffset>2155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama beni asıl çarpan başka bir şeydi</Text><BeginOffset>2119</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterleri incelerken kuraların pek de rastgele olmadığını fark ettim</Text><BeginOffset>2157</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>incelerken</Text><BeginOffset>2168</BeginOffset><EndOffset>2178</EndOffset></Span></Conn>
    <Arg1><Span><Text>kuraların pek de rastgele olmadığını fark ettim</Text><BeginOffset>2179</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterleri incelerken</Text><BeginOffset>2157</BeginOffset><EndOffset>2178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>kuraların pek de rastgele olmadığını fark ettim</Text><BeginOffset>2179</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocası işten çıkarılan kadına ertesi ay sıra geliyor</Text><BeginOffset>2228</BeginOffset><EndOffset>2280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Aynı şekilde</Text><BeginOffset>2282</BeginOffset><EndOffset>2294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kocası işten çıkarılan kadına ertesi ay sıra geliyor</Text><BeginOffset>2228</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızı üniversiteyi kazananın adı hep eylülde çıkıyor</Text><BeginOffset>2296</BeginOffset><EndOffset>2347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kocası işten çıkarılan kadına ertesi ay sıra geliyor. Aynı şekilde, kızı üniversiteyi kazananın adı hep eylülde çıkıyor</Text><BeginOffset>2228</BeginOffset><EndOffset>2347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstatistik olarak imkânsız bir şey bu</Text><BeginOffset>2349</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>2388</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defterleri incelerken kuraların pek de rastgele olmadığını fark ettim. Kocası işten çıkarılan kadına ertesi ay sıra geliyor. Aynı şekilde, kızı üniversiteyi kazananın adı hep eylülde çıkıyor. İstatistik olarak imkânsız bir şey bu</Text><BeginOffset>2157</BeginOffset><EndOffset>2386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayseri'de bir teyzeyi köşeye sıkıştırdım</Text><BeginOffset>2396</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sonunda Kayseri'de bir teyzeyi köşeye sıkıştırdım</Text><BeginOffset>2388</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güldü, o kâğıdı biraz değişik katlarız yavrum, dedi</Text><BeginOffset>2439</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güldü, o kâğıdı biraz değişik katlarız yavrum, dedi</Text><BeginOffset>2439</BeginOffset><EndOffset>2490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes biliyor, fakat kimse söylemiyor</Text><BeginOffset>2492</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2508</BeginOffset><EndOffset>2513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes biliyor</Text><BeginOffset>2492</BeginOffset><EndOffset>2506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse söylemiyor</Text><BeginOffset>2514</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>2532</BeginOffset><EndOffset>2541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güldü, o kâğıdı biraz değişik katlarız yavrum, dedi. Herkes biliyor, fakat kimse söylemiyor</Text><BeginOffset>2439</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>darda olan ne el açıyor ne de kimseye minnet duyuyor</Text><BeginOffset>2542</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>2553</BeginOffset><EndOffset>2555</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>2566</BeginOffset><EndOffset>2571</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede darda olan</Text><BeginOffset>2532</BeginOffset><EndOffset>2552</EndOffset></Span><Span><Text>el açıyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye minnet duyuyor</Text><BeginOffset>2572</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Sadece</Text><BeginOffset>2596</BeginOffset><EndOffset>2602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede darda olan ne el açıyor ne de kimseye minnet duyuyor</Text><BeginOffset>2532</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şansı yaver gitmiş oluyor</Text><BeginOffset>2603</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Bu sayede darda olan ne el açıyor ne de kimseye minnet duyuyor. Sadece şansı yaver gitmiş oluyor</Text><BeginOffset>2532</BeginOffset><EndOffset>2628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu kadar zarif bir sosyal yardım sistemini hiçbir ülkede görmedim</Text><BeginOffset>2630</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bu kadar zarif bir sosyal yardım sistemini hiçbir ülkede görmedim</Text><BeginOffset>2630</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkeklerin de günü var bu arada, onu da gördüm</Text><BeginOffset>2701</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Erkeklerin de günü var bu arada, onu da gördüm</Text><BeginOffset>2701</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adına katiyen gün demiyorlar, sandık diyorlar, dayanışma diyorlar</Text><BeginOffset>2749</BeginOffset><EndOffset>2814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Erkeklerin de günü var bu arada, onu da gördüm. Adına katiyen gün demiyorlar, sandık diyorlar, dayanışma diyorlar</Text><BeginOffset>2701</BeginOffset><EndOffset>2814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gaziantep sanayisinde on beş kaportacının yirmi yıldır süren bir sandığına misafir oldum</Text><BeginOffset>2816</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gaziantep sanayisinde on beş kaportacının yirmi yıldır süren bir sandığına misafir oldum</Text><BeginOffset>2816</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurallar aynı, dedikodu aynı, kısırın yerinde lahmacun var</Text><BeginOffset>2906</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gaziantep sanayisinde on beş kaportacının yirmi yıldır süren bir sandığına misafir oldum. Kurallar aynı, dedikodu aynı, kısırın yerinde lahmacun var</Text><BeginOffset>2816</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çarşıdaki dükkânların yarısı ilk makinesini bu parayla almış</Text><BeginOffset>2966</BeginOffset><EndOffset>3028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O çarşıdaki dükkânların yarısı ilk makinesini bu parayla almış</Text><BeginOffset>2966</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Romantikleştirmek istemem, bu işin karanlık tarafı da var</Text><BeginOffset>3030</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben bu kadar zarif bir sosyal yardım sistemini hiçbir ülkede görmedim</Text><BeginOffset>2630</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Romantikleştirmek istemem, bu işin karanlık tarafı da var</Text><BeginOffset>3030</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Romantikleştirmek istemem, bu işin karanlık tarafı da var</Text><BeginOffset>3030</BeginOffset><EndOffset>3087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En yoksullar zaten o salonlara çağrılmıyor</Text><BeginOffset>3089</BeginOffset><EndOffset>3131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3133</BeginOffset><EndOffset>3139</EndOffset></Span></Conn>
    <Arg1><Span><Text>En yoksullar zaten o salonlara çağrılmıyor</Text><BeginOffset>3089</BeginOffset><EndOffset>3131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altın fırladıkça gruplar çeyrekten grama, gramdan kâğıt paraya düşüyor ve bazıları dağılıyor</Text><BeginOffset>3140</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>fırladıkça</Text><BeginOffset>3146</BeginOffset><EndOffset>3156</EndOffset></Span></Conn>
    <Arg1><Span><Text>gruplar çeyrekten grama, gramdan kâğıt paraya düşüyor ve bazıları dağılıyor</Text><BeginOffset>3157</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrıca altın fırladıkça</Text><BeginOffset>3133</BeginOffset><EndOffset>3156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3211</BeginOffset><EndOffset>3213</EndOffset></Span></Conn>
    <Arg1><Span><Text>gruplar çeyrekten grama, gramdan kâğıt paraya düşüyor</Text><BeginOffset>3157</BeginOffset><EndOffset>3210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları dağılıyor</Text><BeginOffset>3214</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>3234</BeginOffset><EndOffset>3245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Romantikleştirmek istemem, bu işin karanlık tarafı da var. En yoksullar zaten o salonlara çağrılmıyor. Ayrıca altın fırladıkça gruplar çeyrekten grama, gramdan kâğıt paraya düşüyor ve bazıları dağılıyor</Text><BeginOffset>3030</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankaları kapatalım, herkes gün yapsın demiyorum</Text><BeginOffset>3246</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla bankaları kapatalım, herkes gün yapsın demiyorum</Text><BeginOffset>3234</BeginOffset><EndOffset>3294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dediğim şu, biz yıllardır bu insanlara finansal okuryazarlık semineri veriyoruz. Halbuki bir şey öğretmeye kalkmadan önce ne bildiklerini sormamız gerekirdi</Text><BeginOffset>3296</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>3377</BeginOffset><EndOffset>3384</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dediğim şu, biz yıllardır bu insanlara finansal okuryazarlık semineri veriyoruz</Text><BeginOffset>3296</BeginOffset><EndOffset>3375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şey öğretmeye kalkmadan önce ne bildiklerini sormamız gerekirdi</Text><BeginOffset>3385</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3413</BeginOffset><EndOffset>3417</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne bildiklerini sormamız gerekirdi</Text><BeginOffset>3418</BeginOffset><EndOffset>3452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halbuki bir şey öğretmeye kalkmadan</Text><BeginOffset>3377</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Halbuki bir şey öğretmeye kalkmadan önce ne bildiklerini sormamız gerekirdi</Text><BeginOffset>3377</BeginOffset><EndOffset>3452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir davranış size saçma geliyor ve buna rağmen elli yıldır sürüyorsa büyük ihtimalle hesabı eksik yapan sizsiniz</Text><BeginOffset>3454</BeginOffset><EndOffset>3566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3486</BeginOffset><EndOffset>3488</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir davranış size saçma geliyor</Text><BeginOffset>3454</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buna rağmen elli yıldır sürüyorsa</Text><BeginOffset>3489</BeginOffset><EndOffset>3522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>buna rağmen</Text><BeginOffset>3489</BeginOffset><EndOffset>3500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir davranış size saçma geliyor</Text><BeginOffset>3454</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve buna rağmen elli yıldır sürüyorsa</Text><BeginOffset>3486</BeginOffset><EndOffset>3522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürüyorsa</Text><BeginOffset>3513</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük ihtimalle hesabı eksik yapan sizsiniz</Text><BeginOffset>3523</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir davranış size saçma geliyor ve buna rağmen elli yıldır sürüyorsa</Text><BeginOffset>3454</BeginOffset><EndOffset>3522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir davranış size saçma geliyor ve buna rağmen elli yıldır sürüyorsa büyük ihtimalle hesabı eksik yapan sizsiniz</Text><BeginOffset>3454</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl annemin grubunda bir kişilik yer açıldı</Text><BeginOffset>3568</BeginOffset><EndOffset>3617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl annemin grubunda bir kişilik yer açıldı</Text><BeginOffset>3568</BeginOffset><EndOffset>3617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başvurdum, uzun müzakerelerden sonra kabul edildim</Text><BeginOffset>3619</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Başvurdum, uzun müzakerelerden sonra kabul edildim</Text><BeginOffset>3619</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doçent olmama rağmen on ikinci sıradayım</Text><BeginOffset>3671</BeginOffset><EndOffset>3711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>3685</BeginOffset><EndOffset>3691</EndOffset></Span></Conn>
    <Arg1><Span><Text>on ikinci sıradayım</Text><BeginOffset>3692</BeginOffset><EndOffset>3711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doçent olmama</Text><BeginOffset>3671</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
</Document>
