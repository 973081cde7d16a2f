<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir fotoğraf göstermek istiyorum</Text><BeginOffset>15</BeginOffset><EndOffset>52</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim ilk köprüm ve pek güzel değil</Text><BeginOffset>54</BeginOffset><EndOffset>92</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>74</BeginOffset><EndOffset>76</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu benim ilk köprüm</Text><BeginOffset>54</BeginOffset><EndOffset>73</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek güzel değil</Text><BeginOffset>77</BeginOffset><EndOffset>92</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve pek güzel değil</Text><BeginOffset>74</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok ince ve rüzgârda titriyor</Text><BeginOffset>94</BeginOffset><EndOffset>123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>103</BeginOffset><EndOffset>105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok ince</Text><BeginOffset>94</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgârda titriyor</Text><BeginOffset>106</BeginOffset><EndOffset>123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çok ince ve rüzgârda titriyor</Text><BeginOffset>94</BeginOffset><EndOffset>123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki dağ köyünü birbirine bağlıyor ve her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>125</BeginOffset><EndOffset>200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>159</BeginOffset><EndOffset>161</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki dağ köyünü birbirine bağlıyor</Text><BeginOffset>125</BeginOffset><EndOffset>158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>162</BeginOffset><EndOffset>200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki dağ köyünü birbirine bağlıyor ve her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>125</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göründüğünden daha sağlam olduğundan şüphem yok</Text><BeginOffset>202</BeginOffset><EndOffset>249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>251</BeginOffset><EndOffset>254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Göründüğünden daha sağlam olduğundan şüphem yok</Text><BeginOffset>202</BeginOffset><EndOffset>249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl kimse onu kullanmadı</Text><BeginOffset>255</BeginOffset><EndOffset>283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama ilk yıl kimse onu kullanmadı</Text><BeginOffset>251</BeginOffset><EndOffset>283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar derenin içinden yürüyorlardı, tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>285</BeginOffset><EndOffset>362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>354</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar derenin içinden yürüyorlardı</Text><BeginOffset>285</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>324</BeginOffset><EndOffset>362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar derenin içinden yürüyorlardı, tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>285</BeginOffset><EndOffset>362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi altı yaşındaydım ve hesaplarıma çok güveniyordum</Text><BeginOffset>370</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>393</BeginOffset><EndOffset>395</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi altı yaşındaydım</Text><BeginOffset>370</BeginOffset><EndOffset>392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesaplarıma çok güveniyordum</Text><BeginOffset>396</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve hesaplarıma çok güveniyordum</Text><BeginOffset>393</BeginOffset><EndOffset>424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelik ve beton hakkında her şeyi bildiğimi sanıyordum</Text><BeginOffset>426</BeginOffset><EndOffset>479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çelik ve beton hakkında her şeyi bildiğimi sanıyordum</Text><BeginOffset>426</BeginOffset><EndOffset>479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köye geri döndüm, neyin ters gittiğini anlamak için</Text><BeginOffset>481</BeginOffset><EndOffset>532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>528</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köye geri döndüm</Text><BeginOffset>481</BeginOffset><EndOffset>497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neyin ters gittiğini anlamak</Text><BeginOffset>499</BeginOffset><EndOffset>527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Köye geri döndüm, neyin ters gittiğini anlamak için</Text><BeginOffset>481</BeginOffset><EndOffset>532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarla oturup konuştuk</Text><BeginOffset>534</BeginOffset><EndOffset>558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>543</BeginOffset><EndOffset>549</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuştuk</Text><BeginOffset>550</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarla oturup</Text><BeginOffset>534</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muhtarla oturup konuştuk</Text><BeginOffset>534</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana garip bir şey söyledi: "Köprünün ortasına git ve aşağı bak</Text><BeginOffset>560</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>611</BeginOffset><EndOffset>613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köprünün ortasına git</Text><BeginOffset>589</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı bak</Text><BeginOffset>614</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bana garip bir şey söyledi: "Köprünün ortasına git ve aşağı bak</Text><BeginOffset>560</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip baktım</Text><BeginOffset>626</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>626</BeginOffset><EndOffset>631</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktım</Text><BeginOffset>632</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>626</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gidip baktım</Text><BeginOffset>626</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin ızgaraydı ve otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>640</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>656</BeginOffset><EndOffset>658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zemin ızgaraydı</Text><BeginOffset>640</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>659</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zemin ızgaraydı ve otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>640</BeginOffset><EndOffset>694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanın başı dönüyor, ayaklarının altında bir şey aktığında</Text><BeginOffset>696</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>aktığında</Text><BeginOffset>746</BeginOffset><EndOffset>755</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanın başı dönüyor</Text><BeginOffset>696</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarının altında bir şey aktığında</Text><BeginOffset>718</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İnsanın başı dönüyor, ayaklarının altında bir şey aktığında</Text><BeginOffset>696</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keçiler bile geçmeyi reddediyordu</Text><BeginOffset>757</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Keçiler bile geçmeyi reddediyordu</Text><BeginOffset>757</BeginOffset><EndOffset>790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yaptık</Text><BeginOffset>792</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>797</BeginOffset><EndOffset>799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik ve korkulukları yükselttik</Text><BeginOffset>808</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yaptık</Text><BeginOffset>792</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>851</BeginOffset><EndOffset>853</EndOffset></Span></Conn>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik</Text><BeginOffset>808</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkulukları yükselttik</Text><BeginOffset>854</BeginOffset><EndOffset>877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik ve korkulukları yükselttik</Text><BeginOffset>808</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördü marangoz olmak üzere on kişilik bir ekip çalıştı</Text><BeginOffset>879</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dördü marangoz olmak üzere on kişilik bir ekip çalıştı</Text><BeginOffset>879</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta boyunca kesip biçtik</Text><BeginOffset>935</BeginOffset><EndOffset>965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kesip</Text><BeginOffset>953</BeginOffset><EndOffset>958</EndOffset></Span></Conn>
    <Arg1><Span><Text>biçtik</Text><BeginOffset>959</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta boyunca kesip</Text><BeginOffset>935</BeginOffset><EndOffset>958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Bir hafta boyunca kesip biçtik</Text><BeginOffset>935</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köprü hâlâ sallanıyor, ama artık kimse bunu dert etmiyor</Text><BeginOffset>976</BeginOffset><EndOffset>1032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>999</BeginOffset><EndOffset>1002</EndOffset></Span></Conn>
    <Arg1><Span><Text>köprü hâlâ sallanıyor</Text><BeginOffset>976</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık kimse bunu dert etmiyor</Text><BeginOffset>1003</BeginOffset><EndOffset>1032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ama artık kimse bunu dert etmiyor</Text><BeginOffset>999</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçenlerin sayısı umduğumuzdan fazla</Text><BeginOffset>1034</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Geçenlerin sayısı umduğumuzdan fazla</Text><BeginOffset>1034</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salı günleri sıra beklemeniz gerekiyor, aşağı köyde pazar kurulduğu için</Text><BeginOffset>1072</BeginOffset><EndOffset>1144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1140</BeginOffset><EndOffset>1144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salı günleri sıra beklemeniz gerekiyor</Text><BeginOffset>1072</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı köyde pazar kurulduğu</Text><BeginOffset>1112</BeginOffset><EndOffset>1139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salı günleri sıra beklemeniz gerekiyor, aşağı köyde pazar kurulduğu için</Text><BeginOffset>1072</BeginOffset><EndOffset>1144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, size ikinci köprümü de göstereyim</Text><BeginOffset>1146</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, size ikinci köprümü de göstereyim</Text><BeginOffset>1146</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası bir çay vadisi ve yılın iki yüz günü yağmur alıyor</Text><BeginOffset>1190</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1212</BeginOffset><EndOffset>1214</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası bir çay vadisi</Text><BeginOffset>1190</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yılın iki yüz günü yağmur alıyor</Text><BeginOffset>1215</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Burası bir çay vadisi ve yılın iki yüz günü yağmur alıyor</Text><BeginOffset>1190</BeginOffset><EndOffset>1247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kez dersimi aldığımdan emindim</Text><BeginOffset>1249</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu kez dersimi aldığımdan emindim</Text><BeginOffset>1249</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemini kapalı yaptım ve her şeyi köylülere danıştım</Text><BeginOffset>1284</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1305</BeginOffset><EndOffset>1307</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zemini kapalı yaptım</Text><BeginOffset>1284</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi köylülere danıştım</Text><BeginOffset>1308</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Daha doğrusu</Text><BeginOffset>1337</BeginOffset><EndOffset>1349</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve her şeyi köylülere danıştım</Text><BeginOffset>1305</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahvede oturan erkeklere danıştım</Text><BeginOffset>1351</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Daha doğrusu, kahvede oturan erkeklere danıştım</Text><BeginOffset>1337</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılıştan bir ay sonra bir kadın beni durdurdu, ben cıvataları kontrol ederken</Text><BeginOffset>1386</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>1457</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açılıştan bir ay sonra bir kadın beni durdurdu</Text><BeginOffset>1386</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben cıvataları kontrol ederken</Text><BeginOffset>1434</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Açılıştan bir ay sonra bir kadın beni durdurdu, ben cıvataları kontrol ederken</Text><BeginOffset>1386</BeginOffset><EndOffset>1464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırtında kendisinden daha büyük bir çay sepeti vardı</Text><BeginOffset>1466</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sırtında kendisinden daha büyük bir çay sepeti vardı</Text><BeginOffset>1466</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden sepeti almamı ve karşıya geçmemi istedi</Text><BeginOffset>1520</BeginOffset><EndOffset>1566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1541</BeginOffset><EndOffset>1543</EndOffset></Span></Conn>
    <Arg1><Span><Text>sepeti almamı</Text><BeginOffset>1527</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşıya geçmemi</Text><BeginOffset>1544</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Benden sepeti almamı ve karşıya geçmemi istedi</Text><BeginOffset>1520</BeginOffset><EndOffset>1566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü adımda halatlara takılıp kaldım</Text><BeginOffset>1568</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>takılıp</Text><BeginOffset>1592</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldım</Text><BeginOffset>1600</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü adımda halatlara takılıp</Text><BeginOffset>1568</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Üçüncü adımda halatlara takılıp kaldım</Text><BeginOffset>1568</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köprü seksen santim ve sepet bir metre</Text><BeginOffset>1608</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1628</BeginOffset><EndOffset>1630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köprü seksen santim</Text><BeginOffset>1608</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sepet bir metre</Text><BeginOffset>1631</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Köprü seksen santim ve sepet bir metre</Text><BeginOffset>1608</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlar bir aydır yengeç gibi yan yan yürüyorlardı, kimse onlara bir şey sormadığı için</Text><BeginOffset>1648</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1732</BeginOffset><EndOffset>1736</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar bir aydır yengeç gibi yan yan yürüyorlardı</Text><BeginOffset>1648</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse onlara bir şey sormadığı</Text><BeginOffset>1701</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kadınlar bir aydır yengeç gibi yan yan yürüyorlardı, kimse onlara bir şey sormadığı için</Text><BeginOffset>1648</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün askıları söküp değiştirdik</Text><BeginOffset>1738</BeginOffset><EndOffset>1770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>1753</BeginOffset><EndOffset>1758</EndOffset></Span></Conn>
    <Arg1><Span><Text>değiştirdik</Text><BeginOffset>1759</BeginOffset><EndOffset>1770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün askıları söküp</Text><BeginOffset>1738</BeginOffset><EndOffset>1758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bütün askıları söküp değiştirdik</Text><BeginOffset>1738</BeginOffset><EndOffset>1770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hata bana bir yıllık maaşımdan fazlasına mal oldu</Text><BeginOffset>1772</BeginOffset><EndOffset>1824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>1826</BeginOffset><EndOffset>1832</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hata bana bir yıllık maaşımdan fazlasına mal oldu</Text><BeginOffset>1772</BeginOffset><EndOffset>1824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakım meselesi var</Text><BeginOffset>1833</BeginOffset><EndOffset>1851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de bakım meselesi var</Text><BeginOffset>1826</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirde bir köprünün arkasında koca bir kurum durur. Dağda ise en yakın mühendis altı saat uzakta ve kışın yol kapalı</Text><BeginOffset>1853</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1912</BeginOffset><EndOffset>1915</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehirde bir köprünün arkasında koca bir kurum durur</Text><BeginOffset>1853</BeginOffset><EndOffset>1904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağda</Text><BeginOffset>1906</BeginOffset><EndOffset>1911</EndOffset></Span><Span><Text>en yakın mühendis altı saat uzakta ve kışın yol kapalı</Text><BeginOffset>1916</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1951</BeginOffset><EndOffset>1953</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dağda ise en yakın mühendis altı saat uzakta</Text><BeginOffset>1906</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kışın yol kapalı</Text><BeginOffset>1954</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1972</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dağda ise en yakın mühendis altı saat uzakta ve kışın yol kapalı</Text><BeginOffset>1906</BeginOffset><EndOffset>1970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık yalnızca kasabadaki nalburda satılan parçaları kullanıyorum</Text><BeginOffset>1982</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden artık yalnızca kasabadaki nalburda satılan parçaları kullanıyorum</Text><BeginOffset>1972</BeginOffset><EndOffset>2047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni ve hafif alaşımlar çok cazip, ama köyde kimse onlara kaynak yapamıyor</Text><BeginOffset>2049</BeginOffset><EndOffset>2123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2084</BeginOffset><EndOffset>2087</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni ve hafif alaşımlar çok cazip</Text><BeginOffset>2049</BeginOffset><EndOffset>2082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyde kimse onlara kaynak yapamıyor</Text><BeginOffset>2088</BeginOffset><EndOffset>2123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Yeni ve hafif alaşımlar çok cazip, ama köyde kimse onlara kaynak yapamıyor</Text><BeginOffset>2049</BeginOffset><EndOffset>2123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi malzeme bile işe yaramaz, yedeği başka bir kıtadaysa</Text><BeginOffset>2125</BeginOffset><EndOffset>2184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kıtadaysa</Text><BeginOffset>2175</BeginOffset><EndOffset>2184</EndOffset></Span></Conn>
    <Arg1><Span><Text>En iyi malzeme bile işe yaramaz</Text><BeginOffset>2125</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedeği başka bir kıtadaysa</Text><BeginOffset>2158</BeginOffset><EndOffset>2184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>En iyi malzeme bile işe yaramaz, yedeği başka bir kıtadaysa</Text><BeginOffset>2125</BeginOffset><EndOffset>2184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her köyde iki genci eğitiyoruz</Text><BeginOffset>2186</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her köyde iki genci eğitiyoruz</Text><BeginOffset>2186</BeginOffset><EndOffset>2216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevleri halatları yağlamak ve bana fotoğraf göndermek</Text><BeginOffset>2218</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2247</BeginOffset><EndOffset>2249</EndOffset></Span></Conn>
    <Arg1><Span><Text>halatları yağlamak</Text><BeginOffset>2228</BeginOffset><EndOffset>2246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana fotoğraf göndermek</Text><BeginOffset>2250</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görevleri halatları yağlamak ve bana fotoğraf göndermek</Text><BeginOffset>2218</BeginOffset><EndOffset>2273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz üzere, somunların üstünde sarı birer çizgi var</Text><BeginOffset>2275</BeginOffset><EndOffset>2332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz üzere, somunların üstünde sarı birer çizgi var</Text><BeginOffset>2275</BeginOffset><EndOffset>2332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgi kayıyor, somun gevşediğinde</Text><BeginOffset>2334</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gevşediğinde</Text><BeginOffset>2355</BeginOffset><EndOffset>2367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizgi kayıyor</Text><BeginOffset>2334</BeginOffset><EndOffset>2347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>somun gevşediğinde</Text><BeginOffset>2349</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çizgi kayıyor, somun gevşediğinde</Text><BeginOffset>2334</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çok basit ve yedi yaşındaki bir çocuk bile fark edebiliyor</Text><BeginOffset>2369</BeginOffset><EndOffset>2430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2382</BeginOffset><EndOffset>2384</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çok basit</Text><BeginOffset>2369</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi yaşındaki bir çocuk bile fark edebiliyor</Text><BeginOffset>2385</BeginOffset><EndOffset>2430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>ve yedi yaşındaki bir çocuk bile fark edebiliyor</Text><BeginOffset>2382</BeginOffset><EndOffset>2430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar tam da böyle oldu</Text><BeginOffset>2432</BeginOffset><EndOffset>2461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen bahar tam da böyle oldu</Text><BeginOffset>2432</BeginOffset><EndOffset>2461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük bir kız kaymış bir çizgi gördü, okula giderken</Text><BeginOffset>2463</BeginOffset><EndOffset>2515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>2507</BeginOffset><EndOffset>2515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük bir kız kaymış bir çizgi gördü</Text><BeginOffset>2463</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okula giderken</Text><BeginOffset>2501</BeginOffset><EndOffset>2515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Küçük bir kız kaymış bir çizgi gördü, okula giderken</Text><BeginOffset>2463</BeginOffset><EndOffset>2515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koşup haber verdi ve somun öğlene kadar sıkıldı</Text><BeginOffset>2517</BeginOffset><EndOffset>2564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Koşup</Text><BeginOffset>2517</BeginOffset><EndOffset>2522</EndOffset></Span></Conn>
    <Arg1><Span><Text>haber verdi</Text><BeginOffset>2523</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koşup</Text><BeginOffset>2517</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2535</BeginOffset><EndOffset>2537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koşup haber verdi</Text><BeginOffset>2517</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>somun öğlene kadar sıkıldı</Text><BeginOffset>2538</BeginOffset><EndOffset>2564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Koşup haber verdi ve somun öğlene kadar sıkıldı</Text><BeginOffset>2517</BeginOffset><EndOffset>2564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, bundan daha iyi bir takip sistemi bilmiyorum</Text><BeginOffset>2566</BeginOffset><EndOffset>2624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, bundan daha iyi bir takip sistemi bilmiyorum</Text><BeginOffset>2566</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pili yok ve her sabah aynı saatte çalışıyor</Text><BeginOffset>2626</BeginOffset><EndOffset>2669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2635</BeginOffset><EndOffset>2637</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pili yok</Text><BeginOffset>2626</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah aynı saatte çalışıyor</Text><BeginOffset>2638</BeginOffset><EndOffset>2669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pili yok ve her sabah aynı saatte çalışıyor</Text><BeginOffset>2626</BeginOffset><EndOffset>2669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanırım ki okulda bize işin yalnızca yarısını öğretiyorlar</Text><BeginOffset>2671</BeginOffset><EndOffset>2729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sanırım ki okulda bize işin yalnızca yarısını öğretiyorlar</Text><BeginOffset>2671</BeginOffset><EndOffset>2729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mühendisin görevi yükü hesaplamak ve malzemeyi seçmektir</Text><BeginOffset>2731</BeginOffset><EndOffset>2791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2769</BeginOffset><EndOffset>2771</EndOffset></Span></Conn>
    <Arg1><Span><Text>yükü hesaplamak</Text><BeginOffset>2753</BeginOffset><EndOffset>2768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>malzemeyi seçmektir</Text><BeginOffset>2772</BeginOffset><EndOffset>2791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir mühendisin görevi yükü hesaplamak ve malzemeyi seçmektir</Text><BeginOffset>2731</BeginOffset><EndOffset>2791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu doğru ama yeterli değil</Text><BeginOffset>2793</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2802</BeginOffset><EndOffset>2805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu doğru</Text><BeginOffset>2793</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterli değil</Text><BeginOffset>2806</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama yeterli değil</Text><BeginOffset>2802</BeginOffset><EndOffset>2819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa, işinizi bitirmemişsiniz demektir</Text><BeginOffset>2821</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>güvenliyse</Text><BeginOffset>2835</BeginOffset><EndOffset>2845</EndOffset></Span></Conn>
    <Arg1><Span><Text>işinizi bitirmemişsiniz demektir</Text><BeginOffset>2876</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse</Text><BeginOffset>2821</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2846</BeginOffset><EndOffset>2848</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir yapı güvenliyse</Text><BeginOffset>2821</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar ondan korkuyorsa</Text><BeginOffset>2849</BeginOffset><EndOffset>2874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>korkuyorsa</Text><BeginOffset>2864</BeginOffset><EndOffset>2874</EndOffset></Span></Conn>
    <Arg1><Span><Text>işinizi bitirmemişsiniz demektir</Text><BeginOffset>2876</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa</Text><BeginOffset>2821</BeginOffset><EndOffset>2874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa, işinizi bitirmemişsiniz demektir</Text><BeginOffset>2821</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O günden beri daha geniş ve daha yüksek on dört köprü yaptım</Text><BeginOffset>2910</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O günden beri daha geniş ve daha yüksek on dört köprü yaptım</Text><BeginOffset>2910</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birinde, o yolu kullanan ve o dereyi tanıyan insanlarla başladım</Text><BeginOffset>2972</BeginOffset><EndOffset>3040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3001</BeginOffset><EndOffset>3003</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yolu kullanan</Text><BeginOffset>2985</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dereyi tanıyan</Text><BeginOffset>3004</BeginOffset><EndOffset>3020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Her birinde, o yolu kullanan ve o dereyi tanıyan insanlarla başladım</Text><BeginOffset>2972</BeginOffset><EndOffset>3040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size her şeyi anlatıyorlar, sormayı akıl ederseniz</Text><BeginOffset>3042</BeginOffset><EndOffset>3092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ederseniz</Text><BeginOffset>3083</BeginOffset><EndOffset>3092</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size her şeyi anlatıyorlar</Text><BeginOffset>3042</BeginOffset><EndOffset>3068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sormayı akıl ederseniz</Text><BeginOffset>3070</BeginOffset><EndOffset>3092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size her şeyi anlatıyorlar, sormayı akıl ederseniz</Text><BeginOffset>3042</BeginOffset><EndOffset>3092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3094</BeginOffset><EndOffset>3109</EndOffset></Span></Arg2>
  </Relation>
</Document>
