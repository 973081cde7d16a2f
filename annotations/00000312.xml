<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Elimde iki şey tutuyorum</Text><BeginOffset>32</BeginOffset><EndOffset>56</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, üç kiloluk bir kutu çamaşır deterjanı. Bu ise aynı deterjanın tek yıkamalık poşeti</Text><BeginOffset>58</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>104</BeginOffset><EndOffset>107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, üç kiloluk bir kutu çamaşır deterjanı</Text><BeginOffset>58</BeginOffset><EndOffset>99</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu</Text><BeginOffset>101</BeginOffset><EndOffset>103</EndOffset></Span><Span><Text>aynı deterjanın tek yıkamalık poşeti</Text><BeginOffset>108</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, üç kiloluk bir kutu çamaşır deterjanı. Bu ise aynı deterjanın tek yıkamalık poşeti</Text><BeginOffset>58</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı fabrikada, aynı kazandan dolduruldular</Text><BeginOffset>146</BeginOffset><EndOffset>189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>191</BeginOffset><EndOffset>196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı fabrikada, aynı kazandan dolduruldular</Text><BeginOffset>146</BeginOffset><EndOffset>189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gram başına hesapladığınızda küçük olan yüzde yetmiş daha pahalı</Text><BeginOffset>197</BeginOffset><EndOffset>261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hesapladığınızda</Text><BeginOffset>209</BeginOffset><EndOffset>225</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük olan yüzde yetmiş daha pahalı</Text><BeginOffset>226</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak gram başına hesapladığınızda</Text><BeginOffset>191</BeginOffset><EndOffset>225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>263</BeginOffset><EndOffset>265</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak gram başına hesapladığınızda küçük olan yüzde yetmiş daha pahalı</Text><BeginOffset>191</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kimin satın aldığını tahmin edebilirsiniz</Text><BeginOffset>266</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve onu kimin satın aldığını tahmin edebilirsiniz</Text><BeginOffset>263</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben Manila'da, annemin bu poşetleri sattığı bir mahalle bakkalının arka odasında büyüdüm</Text><BeginOffset>313</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben Manila'da, annemin bu poşetleri sattığı bir mahalle bakkalının arka odasında büyüdüm</Text><BeginOffset>313</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İktisatçı olmamın nedeni, sanırım, o tezgâhın arkasında yaptığım bölme işlemleridir</Text><BeginOffset>403</BeginOffset><EndOffset>486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İktisatçı olmamın nedeni, sanırım, o tezgâhın arkasında yaptığım bölme işlemleridir</Text><BeginOffset>403</BeginOffset><EndOffset>486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoksulların her şeyin daha ucuzunu aldığını düşünürüz</Text><BeginOffset>488</BeginOffset><EndOffset>541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>543</BeginOffset><EndOffset>550</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yoksulların her şeyin daha ucuzunu aldığını düşünürüz</Text><BeginOffset>488</BeginOffset><EndOffset>541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu zaman aynı şeye daha fazla öderler</Text><BeginOffset>551</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>592</BeginOffset><EndOffset>599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında çoğu zaman aynı şeye daha fazla öderler</Text><BeginOffset>543</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinize su borusu gelmiyorsa suyu bidonla alırsınız ve tepedeki villanın ödediğinin altı katını verirsiniz</Text><BeginOffset>600</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelmiyorsa</Text><BeginOffset>618</BeginOffset><EndOffset>628</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyu bidonla alırsınız ve tepedeki villanın ödediğinin altı katını verirsiniz</Text><BeginOffset>629</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin evinize su borusu gelmiyorsa</Text><BeginOffset>592</BeginOffset><EndOffset>628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>652</BeginOffset><EndOffset>654</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyu bidonla alırsınız</Text><BeginOffset>629</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tepedeki villanın ödediğinin altı katını verirsiniz</Text><BeginOffset>655</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ya da">
    <Conn/>
    <Arg1><Span><Text>Örneğin evinize su borusu gelmiyorsa suyu bidonla alırsınız ve tepedeki villanın ödediğinin altı katını verirsiniz</Text><BeginOffset>592</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylık karta paranız yetmediği için her gün tek bilet kesersiniz</Text><BeginOffset>708</BeginOffset><EndOffset>771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>738</BeginOffset><EndOffset>742</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gün tek bilet kesersiniz</Text><BeginOffset>743</BeginOffset><EndOffset>771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylık karta paranız yetmediği</Text><BeginOffset>708</BeginOffset><EndOffset>737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Aynı şekilde</Text><BeginOffset>773</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aylık karta paranız yetmediği için her gün tek bilet kesersiniz</Text><BeginOffset>708</BeginOffset><EndOffset>771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzdolabı olmayan bir aile indirimdeki tavuktan yararlanamaz</Text><BeginOffset>787</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı şekilde, buzdolabı olmayan bir aile indirimdeki tavuktan yararlanamaz</Text><BeginOffset>773</BeginOffset><EndOffset>847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibimle birlikte dört yüz hanenin her kuruşunu bir yıl boyunca kaydettik ve bu farkları alt alta topladık</Text><BeginOffset>849</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>923</BeginOffset><EndOffset>925</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekibimle birlikte dört yüz hanenin her kuruşunu bir yıl boyunca kaydettik</Text><BeginOffset>849</BeginOffset><EndOffset>922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu farkları alt alta topladık</Text><BeginOffset>926</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekibimle birlikte dört yüz hanenin her kuruşunu bir yıl boyunca kaydettik ve bu farkları alt alta topladık</Text><BeginOffset>849</BeginOffset><EndOffset>955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuç, yıllık gelirlerinin yüzde on ikisiydi</Text><BeginOffset>957</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1072</BeginOffset><EndOffset>1076</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalıştıkları anlamına geliyor</Text><BeginOffset>1077</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yıl altı hafta boyunca sadece yoksul olmanın bedelini ödemek</Text><BeginOffset>1007</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>1090</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç, yıllık gelirlerinin yüzde on ikisiydi</Text><BeginOffset>957</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her yıl altı hafta boyunca sadece yoksul olmanın bedelini ödemek için çalıştıkları anlamına geliyor</Text><BeginOffset>1003</BeginOffset><EndOffset>1106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, her yıl altı hafta boyunca sadece yoksul olmanın bedelini ödemek için çalıştıkları anlamına geliyor</Text><BeginOffset>1003</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rakamı bir konferansta sunduktan hemen sonra iyi niyetli bir bankacı yanıma geldi ve bu insanlara bütçe yapmayı öğretmeyi teklif etti</Text><BeginOffset>1108</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>hemen sonra</Text><BeginOffset>1144</BeginOffset><EndOffset>1155</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi niyetli bir bankacı yanıma geldi ve bu insanlara bütçe yapmayı öğretmeyi teklif etti</Text><BeginOffset>1156</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rakamı bir konferansta sunduktan</Text><BeginOffset>1108</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1193</BeginOffset><EndOffset>1195</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi niyetli bir bankacı yanıma geldi</Text><BeginOffset>1156</BeginOffset><EndOffset>1192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu insanlara bütçe yapmayı öğretmeyi teklif etti</Text><BeginOffset>1196</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bu insanlara bütçe yapmayı öğretmeyi teklif etti</Text><BeginOffset>1193</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu çok sık duyuyorum</Text><BeginOffset>1246</BeginOffset><EndOffset>1268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1270</BeginOffset><EndOffset>1274</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bu insanlara bütçe yapmayı öğretmeyi teklif etti. Bunu çok sık duyuyorum</Text><BeginOffset>1193</BeginOffset><EndOffset>1268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annemin müşterileri büyük kutunun daha hesaplı olduğunu gayet iyi biliyordu</Text><BeginOffset>1275</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Oysa annemin müşterileri büyük kutunun daha hesaplı olduğunu gayet iyi biliyordu</Text><BeginOffset>1270</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokaktaki her dükkânın fiyatını ezbere sayabilirlerdi</Text><BeginOffset>1352</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Oysa annemin müşterileri büyük kutunun daha hesaplı olduğunu gayet iyi biliyordu. Sokaktaki her dükkânın fiyatını ezbere sayabilirlerdi</Text><BeginOffset>1270</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eksik olan bilgi değildi; aynı anda cepte duran on dolardı</Text><BeginOffset>1407</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Eksik olan bilgi değildi</Text><BeginOffset>1407</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı anda cepte duran on dolardı</Text><BeginOffset>1433</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>aynı anda cepte duran on dolardı</Text><BeginOffset>1433</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günlük kazanıyorsanız, günlük harcarsınız</Text><BeginOffset>1467</BeginOffset><EndOffset>1508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kazanıyorsanız</Text><BeginOffset>1474</BeginOffset><EndOffset>1488</EndOffset></Span></Conn>
    <Arg1><Span><Text>günlük harcarsınız</Text><BeginOffset>1490</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günlük kazanıyorsanız</Text><BeginOffset>1467</BeginOffset><EndOffset>1488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Günlük kazanıyorsanız, günlük harcarsınız</Text><BeginOffset>1467</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün paranızı deterjana yatırmak, çocuğunuz o gece ateşlendiğinde elinizde sabundan başka bir şey olmaması demektir</Text><BeginOffset>1510</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ateşlendiğinde</Text><BeginOffset>1562</BeginOffset><EndOffset>1576</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinizde sabundan başka bir şey olmaması demektir</Text><BeginOffset>1577</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğunuz o gece ateşlendiğinde</Text><BeginOffset>1545</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bütün paranızı deterjana yatırmak, çocuğunuz o gece ateşlendiğinde elinizde sabundan başka bir şey olmaması demektir</Text><BeginOffset>1510</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yapabiliriz</Text><BeginOffset>1628</BeginOffset><EndOffset>1647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1633</BeginOffset><EndOffset>1635</EndOffset></Span></Conn>
    <Arg1><Span><Text>En iyi cevabı bir profesörden değil, Luz adında bir çamaşırcıdan öğrendim. Luz, dokuz komşusuyla birlikte her cumartesi toptancıya gidiyordu. Bir çuval pirinç ve bir teneke yağ alıp bunları bir konserve kutusuyla paylaşıyorlardı. Böylece hiç kimse fazladan para bağlamadan toptan fiyatına ulaşıyordu</Text><BeginOffset>1649</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yapabiliriz</Text><BeginOffset>1628</BeginOffset><EndOffset>1647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En iyi cevabı bir profesörden değil, Luz adında bir çamaşırcıdan öğrendim</Text><BeginOffset>1649</BeginOffset><EndOffset>1722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Luz, dokuz komşusuyla birlikte her cumartesi toptancıya gidiyordu</Text><BeginOffset>1724</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Luz, dokuz komşusuyla birlikte her cumartesi toptancıya gidiyordu</Text><BeginOffset>1724</BeginOffset><EndOffset>1789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çuval pirinç ve bir teneke yağ alıp bunları bir konserve kutusuyla paylaşıyorlardı</Text><BeginOffset>1791</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1826</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunları bir konserve kutusuyla paylaşıyorlardı</Text><BeginOffset>1831</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir çuval pirinç ve bir teneke yağ alıp</Text><BeginOffset>1791</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1879</BeginOffset><EndOffset>1886</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir çuval pirinç ve bir teneke yağ alıp bunları bir konserve kutusuyla paylaşıyorlardı</Text><BeginOffset>1791</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse fazladan para bağlamadan toptan fiyatına ulaşıyordu</Text><BeginOffset>1887</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bağlamadan</Text><BeginOffset>1911</BeginOffset><EndOffset>1921</EndOffset></Span></Conn>
    <Arg1><Span><Text>toptan fiyatına ulaşıyordu</Text><BeginOffset>1922</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylece hiç kimse fazladan para bağlamadan</Text><BeginOffset>1879</BeginOffset><EndOffset>1921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Luz, dokuz komşusuyla birlikte her cumartesi toptancıya gidiyordu. Bir çuval pirinç ve bir teneke yağ alıp bunları bir konserve kutusuyla paylaşıyorlardı. Böylece hiç kimse fazladan para bağlamadan toptan fiyatına ulaşıyordu</Text><BeginOffset>1724</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu fikri ödünç aldık ve altmış bakkala büyük, musluklu bidonlar yerleştirdik</Text><BeginOffset>1950</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1975</BeginOffset><EndOffset>1977</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu fikri ödünç aldık</Text><BeginOffset>1950</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altmış bakkala büyük, musluklu bidonlar yerleştirdik</Text><BeginOffset>1978</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve altmış bakkala büyük, musluklu bidonlar yerleştirdik</Text><BeginOffset>1975</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşteri kendi kavanozunu getiriyor ve cebinde ne kadar varsa o kadarlık dolduruyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2067</BeginOffset><EndOffset>2069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşteri kendi kavanozunu getiriyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cebinde ne kadar varsa o kadarlık dolduruyor</Text><BeginOffset>2070</BeginOffset><EndOffset>2114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Müşteri kendi kavanozunu getiriyor ve cebinde ne kadar varsa o kadarlık dolduruyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kaşık da alsa gram fiyatı değişmiyor</Text><BeginOffset>2116</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>alsa</Text><BeginOffset>2129</BeginOffset><EndOffset>2133</EndOffset></Span></Conn>
    <Arg1><Span><Text>gram fiyatı değişmiyor</Text><BeginOffset>2134</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kaşık da alsa</Text><BeginOffset>2116</BeginOffset><EndOffset>2133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz bu fikri ödünç aldık ve altmış bakkala büyük, musluklu bidonlar yerleştirdik. Müşteri kendi kavanozunu getiriyor ve cebinde ne kadar varsa o kadarlık dolduruyor. Bir kaşık da alsa gram fiyatı değişmiyor</Text><BeginOffset>1950</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk altı ay neredeyse kimse bidonlara dokunmadı</Text><BeginOffset>2158</BeginOffset><EndOffset>2205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk altı ay neredeyse kimse bidonlara dokunmadı</Text><BeginOffset>2158</BeginOffset><EndOffset>2205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok şaşırmıştık</Text><BeginOffset>2207</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2224</BeginOffset><EndOffset>2229</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok şaşırmıştık</Text><BeginOffset>2207</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tablolarımıza göre kapıda kuyruk olması gerekiyordu</Text><BeginOffset>2230</BeginOffset><EndOffset>2281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>2283</BeginOffset><EndOffset>2290</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk altı ay neredeyse kimse bidonlara dokunmadı. Çok şaşırmıştık, çünkü tablolarımıza göre kapıda kuyruk olması gerekiyordu</Text><BeginOffset>2158</BeginOffset><EndOffset>2281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annemi aradım</Text><BeginOffset>2291</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda annemi aradım</Text><BeginOffset>2283</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana, küçük bir çocuğa anlatır gibi, insanların açıkta satılan mala su katıldığını düşüneceğini açıkladı</Text><BeginOffset>2306</BeginOffset><EndOffset>2410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2337</BeginOffset><EndOffset>2341</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanların açıkta satılan mala su katıldığını düşüneceğini açıkladı</Text><BeginOffset>2343</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana, küçük bir çocuğa anlatır</Text><BeginOffset>2306</BeginOffset><EndOffset>2336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>insanların açıkta satılan mala su katıldığını düşüneceğini açıkladı</Text><BeginOffset>2343</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O parlak poşet sadece bir ambalaj değil, aynı zamanda bir sözdü</Text><BeginOffset>2412</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>2427</BeginOffset><EndOffset>2433</EndOffset></Span><Span><Text>değil</Text><BeginOffset>2446</BeginOffset><EndOffset>2451</EndOffset></Span></Conn>
    <Arg1><Span><Text>O parlak poşet</Text><BeginOffset>2412</BeginOffset><EndOffset>2426</EndOffset></Span><Span><Text>bir ambalaj</Text><BeginOffset>2434</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı zamanda bir sözdü</Text><BeginOffset>2453</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2453</BeginOffset><EndOffset>2465</EndOffset></Span></Conn>
    <Arg1><Span><Text>O parlak poşet sadece bir ambalaj değil</Text><BeginOffset>2412</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sözdü</Text><BeginOffset>2466</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O parlak poşet sadece bir ambalaj değil, aynı zamanda bir sözdü</Text><BeginOffset>2412</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parası az olan biri, işe yaramayan bir ürünü deneme riskini göze alamaz</Text><BeginOffset>2477</BeginOffset><EndOffset>2548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>2550</BeginOffset><EndOffset>2563</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana, küçük bir çocuğa anlatır gibi, insanların açıkta satılan mala su katıldığını düşüneceğini açıkladı. O parlak poşet sadece bir ambalaj değil, aynı zamanda bir sözdü. Parası az olan biri, işe yaramayan bir ürünü deneme riskini göze alamaz</Text><BeginOffset>2306</BeginOffset><EndOffset>2548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bidonları şeffaf yaptık ve mühürlerini her pazartesi sokağın ortasında, herkesin gözü önünde açmaya başladık</Text><BeginOffset>2564</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2588</BeginOffset><EndOffset>2590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun üzerine bidonları şeffaf yaptık</Text><BeginOffset>2550</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mühürlerini her pazartesi sokağın ortasında, herkesin gözü önünde açmaya başladık</Text><BeginOffset>2591</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine bidonları şeffaf yaptık ve mühürlerini her pazartesi sokağın ortasında, herkesin gözü önünde açmaya başladık</Text><BeginOffset>2550</BeginOffset><EndOffset>2672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Satışlar bir ayda sekiz katına çıktı</Text><BeginOffset>2674</BeginOffset><EndOffset>2710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Satışlar bir ayda sekiz katına çıktı</Text><BeginOffset>2674</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün ortalama bir aile bu yolla yılda iki haftalık gelirini geri kazanıyor</Text><BeginOffset>2712</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2825</BeginOffset><EndOffset>2827</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ortalama bir aile bu yolla yılda iki haftalık gelirini geri kazanıyor</Text><BeginOffset>2712</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallenin deresini tıkayan plastik</Text><BeginOffset>2789</BeginOffset><EndOffset>2824</EndOffset></Span><Span><Text>gözle görülür biçimde azaldı</Text><BeginOffset>2828</BeginOffset><EndOffset>2856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mahallenin deresini tıkayan plastik de gözle görülür biçimde azaldı</Text><BeginOffset>2789</BeginOffset><EndOffset>2856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük üreticilerin bize savaş açmasını bekliyorduk</Text><BeginOffset>2858</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>2910</BeginOffset><EndOffset>2922</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük üreticilerin bize savaş açmasını bekliyorduk</Text><BeginOffset>2858</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk aldığımız mektup bir hukuk bürosundan geldi</Text><BeginOffset>2923</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2972</BeginOffset><EndOffset>2977</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekten de ilk aldığımız mektup bir hukuk bürosundan geldi</Text><BeginOffset>2910</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikincisi, aynı şirketin lojistik müdüründendi</Text><BeginOffset>2978</BeginOffset><EndOffset>3023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat ikincisi, aynı şirketin lojistik müdüründendi</Text><BeginOffset>2972</BeginOffset><EndOffset>3023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi o minik poşetleri basmanın, doldurmanın ve yedi bin adaya dağıtmanın şirkete neye mal olduğunu herkesten iyi biliyordu</Text><BeginOffset>3025</BeginOffset><EndOffset>3151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3073</BeginOffset><EndOffset>3075</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi o minik poşetleri basmanın, doldurmanın</Text><BeginOffset>3025</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi bin adaya dağıtmanın şirkete neye mal olduğunu herkesten iyi biliyordu</Text><BeginOffset>3076</BeginOffset><EndOffset>3151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Kendisi o minik poşetleri basmanın, doldurmanın ve yedi bin adaya dağıtmanın şirkete neye mal olduğunu herkesten iyi biliyordu</Text><BeginOffset>3025</BeginOffset><EndOffset>3151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşılan bu düzenden onlar da sandığımız kadar kazanmıyordu</Text><BeginOffset>3153</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Anlaşılan bu düzenden onlar da sandığımız kadar kazanmıyordu</Text><BeginOffset>3153</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda bidonlarımızın yarısını o şirketin kamyonları dolduruyor</Text><BeginOffset>3215</BeginOffset><EndOffset>3279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda bidonlarımızın yarısını o şirketin kamyonları dolduruyor</Text><BeginOffset>3215</BeginOffset><EndOffset>3279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun yalnızca uzak ülkelerin sorunu olduğunu sanmayın</Text><BeginOffset>3281</BeginOffset><EndOffset>3335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun yalnızca uzak ülkelerin sorunu olduğunu sanmayın</Text><BeginOffset>3281</BeginOffset><EndOffset>3335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şehirde de sigortasını taksitle ödeyen, peşin ödeyenden fazla veriyor</Text><BeginOffset>3337</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu şehirde de sigortasını taksitle ödeyen, peşin ödeyenden fazla veriyor</Text><BeginOffset>3337</BeginOffset><EndOffset>3409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankanız, hesabınızda yeterince para olmadığı için sizden para alıyor</Text><BeginOffset>3411</BeginOffset><EndOffset>3480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3457</BeginOffset><EndOffset>3461</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizden para alıyor</Text><BeginOffset>3462</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesabınızda yeterince para olmadığı</Text><BeginOffset>3421</BeginOffset><EndOffset>3456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bu şehirde de sigortasını taksitle ödeyen, peşin ödeyenden fazla veriyor. Bankanız, hesabınızda yeterince para olmadığı için sizden para alıyor</Text><BeginOffset>3337</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kuralların hiçbiri doğa yasası değil</Text><BeginOffset>3482</BeginOffset><EndOffset>3521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu kuralların hiçbiri doğa yasası değil</Text><BeginOffset>3482</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birini bir toplantı odasında, belki şu an aramızda oturan birileri yazdı</Text><BeginOffset>3523</BeginOffset><EndOffset>3599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>3601</BeginOffset><EndOffset>3612</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kuralların hiçbiri doğa yasası değil. Her birini bir toplantı odasında, belki şu an aramızda oturan birileri yazdı</Text><BeginOffset>3482</BeginOffset><EndOffset>3599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sonraki fiyat listenizi hazırlarken kendinize tek bir soru sorun</Text><BeginOffset>3613</BeginOffset><EndOffset>3681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hazırlarken</Text><BeginOffset>3641</BeginOffset><EndOffset>3652</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendinize tek bir soru sorun</Text><BeginOffset>3653</BeginOffset><EndOffset>3681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dolayısıyla bir sonraki fiyat listenizi hazırlarken</Text><BeginOffset>3601</BeginOffset><EndOffset>3652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kendinize tek bir soru sorun</Text><BeginOffset>3653</BeginOffset><EndOffset>3681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En yüksek fiyatı hangi müşterim ödüyor</Text><BeginOffset>3683</BeginOffset><EndOffset>3721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En yüksek fiyatı hangi müşterim ödüyor</Text><BeginOffset>3683</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap en az parası olansa, düzeltecek bir şey buldunuz demektir</Text><BeginOffset>3723</BeginOffset><EndOffset>3786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olansa</Text><BeginOffset>3742</BeginOffset><EndOffset>3748</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltecek bir şey buldunuz demektir</Text><BeginOffset>3750</BeginOffset><EndOffset>3786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap en az parası olansa</Text><BeginOffset>3723</BeginOffset><EndOffset>3748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cevap en az parası olansa, düzeltecek bir şey buldunuz demektir</Text><BeginOffset>3723</BeginOffset><EndOffset>3786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>3788</BeginOffset><EndOffset>3807</EndOffset></Span></Arg2>
  </Relation>
</Document>
